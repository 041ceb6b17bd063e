import QtQuick.Controls.Basic

Action {
    required property string tip
}
