pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import TownTour.Controls
import TownTour.Models
import TownTour.Picture

Card {
    id: root

    required property TourController tour
    required property Command edit
    required property RideOptions ride

    padding: 8
    topPadding: trimmer.active ? trimmer.height + 14 : padding

    contentItem: RowLayout {
        spacing: 12

        PushButton {
            highlighted: true
            iconName: root.tour.isPlaying ? "pause" : "play"
            implicitHeight: 36
            implicitWidth: 36
            objectName: "playButton"
            tip: root.tour.isPlaying ? qsTr("Pause (Space)") : qsTr("Play (Space)")

            onClicked: root.tour.togglePlaying()
        }

        KnobSlider {
            id: scrubber

            Layout.fillWidth: true
            implicitHeight: 36
            label: qsTr("Timeline")
            objectName: "scrubber"
            stepSize: 0.01
            tip: qsTr("Drag to any moment of the tour")
            topPadding: 16
            value: root.tour.position

            background: Item {
                Repeater {
                    model: root.tour.phases

                    Rail {
                        id: band

                        required property int index
                        required property phaseBand modelData
                        readonly property bool isCurrent: fraction >= 0 && fraction < 1

                        fraction: (scrubber.position - modelData.start) / modelData.span
                        width: Math.max(2, modelData.span * (scrubber.width - 14) - 3)
                        x: 7 + modelData.start * (scrubber.width - 14)
                        y: 24

                        // A short phase's name runs on over the long one that follows it.
                        Note {
                            readonly property bool runsOn: band.index === 1 && root.tour.phases.length === 3 && root.tour.phases[2].span * scrubber.width > 3 * implicitWidth

                            color: band.isCurrent ? Theme.text : Theme.dimText
                            font.pixelSize: 11
                            text: band.modelData.name
                            visible: band.width > 24 || runsOn
                            width: runsOn ? implicitWidth : Math.min(implicitWidth, band.width)
                            x: Math.max(0, Math.round((band.width - width) / 2))
                            y: -21
                        }
                    }
                }
            }

            onMoved: root.tour.position = value
            onPressedChanged: root.tour.isScrubbing = pressed
        }

        Note {
            font.features: ({
                    "tnum": 1
                })
            text: root.tour.clockText
        }

        Choice {
            readonly property list<real> rates: [0.25, 0.5, 1, 2, 4]

            current: rates.indexOf(root.tour.rate)
            implicitWidth: root.tour.rate < 1 ? 74 : 56
            model: rates.map(rate => qsTr("%L1×").arg(rate))
            objectName: "rateChoice"
            tip: qsTr("How fast the tour plays here")
            visible: root.width > 440

            onChosen: index => root.tour.rate = rates[index]
        }

        PushButton {
            iconName: root.edit.checked ? "check" : "edit"
            objectName: "editFilm"
            text: root.width < 640 ? "" : root.edit.checked ? qsTr("Done") : root.edit.text
            tip: root.edit.checked ? qsTr("Close the editor (F2)") : root.edit.tip

            onClicked: root.edit.trigger()
        }
    }

    Loader {
        id: trimmer

        active: root.ride.hasTrack
        parent: root
        width: root.width - 24
        x: 12
        y: 8

        sourceComponent: RideTrimmer {
            ride: root.ride
        }
    }
}
