import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models

ColumnLayout {
    id: root

    required property BuildingForm form

    spacing: 3

    AttributeRow {
        id: heightRow

        enabled: !root.form.isHidden
        form: root.form
        label: qsTr("Height")
        row: BuildingForm.Height

        ValueField {
            Layout.fillWidth: true
            implicitHeight: 28
            implicitWidth: 60
            objectName: "heightField"
            shown: heightRow.value.text
            tip: qsTr("Its height with the roof")

            onEntered: text => root.form.enter(heightRow.row, text)
        }

        Note {
            text: root.form.heightUnit
        }
    }

    AttributeRow {
        id: levelsRow

        enabled: !root.form.isHidden
        form: root.form
        label: qsTr("Levels")
        row: BuildingForm.Levels

        ValueField {
            Layout.fillWidth: true
            implicitHeight: 28
            implicitWidth: 60
            objectName: "levelsField"
            shown: levelsRow.value.text
            tip: qsTr("How many floors it has under the roof")

            onEntered: text => root.form.enter(levelsRow.row, text)
        }
    }

    AttributeRow {
        id: roofShapeRow

        enabled: !root.form.isHidden
        form: root.form
        label: qsTr("Roof")
        row: BuildingForm.RoofShape

        Choice {
            Layout.fillWidth: true
            current: roofShapeRow.value.choice
            model: root.form.roofShapes
            objectName: "roofChoice"
            tip: qsTr("The shape of its roof")

            onChosen: index => root.form.choose(roofShapeRow.row, index)
        }
    }

    AttributeRow {
        id: wallColorRow

        enabled: !root.form.isHidden
        form: root.form
        label: qsTr("Wall color")
        row: BuildingForm.WallColor

        ColorButton {
            Layout.fillWidth: true
            objectName: "wallColor"
            shown: wallColorRow.value.text
            swatches: ["#eeeae0", "#e8dcc0", "#ecd58a", "#e0b040", "#d99a5b", "#e3b3a3", "#b5653f", "#8f2a1e", "#d2d2cd", "#9a9c9c", "#4d4f52", "#b7cbd9", "#6f93b4", "#b4c7a4", "#5f7f5c", "#7a5638"]
            tip: qsTr("The color of its walls")

            onEntered: text => root.form.enter(wallColorRow.row, text)
        }
    }

    AttributeRow {
        id: roofColorRow

        enabled: !root.form.isHidden
        form: root.form
        label: qsTr("Roof color")
        row: BuildingForm.RoofColor

        ColorButton {
            Layout.fillWidth: true
            objectName: "roofColor"
            shown: roofColorRow.value.text
            swatches: ["#c9683a", "#a8452c", "#7c3427", "#6b4a38", "#2f3033", "#5b6068", "#a3a7ab", "#5f8f78"]
            tip: qsTr("The color of its roof")

            onEntered: text => root.form.enter(roofColorRow.row, text)
        }
    }

    AttributeRow {
        id: facadeRow

        enabled: !root.form.isHidden
        form: root.form
        label: qsTr("Facade")
        row: BuildingForm.Facade

        Choice {
            Layout.fillWidth: true
            current: facadeRow.value.choice
            model: root.form.facades
            objectName: "facadeChoice"
            tip: qsTr("The kind of its walls and windows")

            onChosen: index => root.form.choose(facadeRow.row, index)
        }
    }

    Paragraph {
        color: root.palette.brightText
        objectName: "refusal"
        text: root.form.refusal
        visible: text !== ""
    }

    Check {
        checked: root.form.isHidden
        objectName: "hideBuilding"
        text: qsTr("Hide this building")
        tip: qsTr("Leave it out of the picture, as when it has been torn down")

        onToggled: root.form.isHidden = checked
    }
}
