import QtQuick
import TownTour.Stage

// What the colors of the trail stand for.
Rectangle {
    id: root

    required property RideBoard ride

    color: Qt.alpha(Theme.panel, 0.72)
    height: 28
    radius: height / 2
    width: row.width + 24

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 8

        PlainLabel {
            text: root.ride.scaleEnds[0] ?? ""
        }

        Rectangle {
            anchors.verticalCenter: parent.verticalCenter
            height: 8
            radius: 4
            width: 110

            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop {
                    color: root.ride.scale[0]
                    position: 0
                }

                GradientStop {
                    color: root.ride.scale[1]
                    position: 0.25
                }

                GradientStop {
                    color: root.ride.scale[2]
                    position: 0.5
                }

                GradientStop {
                    color: root.ride.scale[3]
                    position: 0.75
                }

                GradientStop {
                    color: root.ride.scale[4]
                    position: 1
                }
            }
        }

        PlainLabel {
            text: root.ride.scaleEnds[1] ?? ""
        }
    }
}
