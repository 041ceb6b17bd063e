pragma ComponentBehavior: Bound
import QtQuick

Repeater {
    id: root

    required property list<point> pixels

    model: pixels.length

    Pin {
        required property int index

        number: index + 1
        x: (root.pixels[index]?.x ?? 0) - width / 2
        y: (root.pixels[index]?.y ?? 0) - height / 2
    }
}
