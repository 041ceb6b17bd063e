import QtQuick

// A pin whose tip is at the middle of its lower edge.
Icon {
    name: "mark"
    size: 36
}
