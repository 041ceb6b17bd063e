import QtQuick

Image {
    id: root

    required property string name
    property int size: 20

    source: name ? `qrc:/icons/${name}.svg` : ""
    sourceSize: Qt.size(size, size)
}
