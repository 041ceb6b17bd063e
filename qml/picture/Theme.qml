pragma Singleton
import QtQuick

QtObject {
    readonly property color panel: "#e01c232d"
    readonly property color text: "#f3f5f8"
    readonly property color dimText: "#aab4c2"
    readonly property color accent: "#2f7df6"
    readonly property color trail: "#ff5a14"
    readonly property color cameraPath: "#ff9f1c"
    readonly property real radius: 10
    readonly property string fontFamily: "Inter"
}
