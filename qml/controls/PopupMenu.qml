import QtQuick.Controls.Basic

Menu {
    margins: 8
    padding: 6
    width: 290

    background: PopupFace {}
    delegate: MenuRow {}
}
