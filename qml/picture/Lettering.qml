import QtQuick

// A heading over smaller lines. Long words make it smaller, and nothing is ever cut off.
Column {
    id: root

    required property string heading
    required property real sizePx
    property string subheading
    property int alignment: Text.AlignHCenter
    // So that the heading takes about two lines at most.
    readonly property real fittedPx: sizePx * Math.max(0.45, Math.min(1, 1.7 * width / Math.max(1, natural.advanceWidth), 0.98 * width / Math.max(1, longestWord.advanceWidth)))

    component Line: PlainLabel {
        LayoutMirroring.enabled: false
        color: "white"
        elide: Text.ElideNone
        visible: text !== ""
        wrapMode: Text.Wrap
    }

    spacing: 0.1 * fittedPx

    TextMetrics {
        id: natural

        font.family: Theme.fontFamily
        font.pixelSize: Math.max(1, root.sizePx)
        font.weight: Font.DemiBold
        text: root.heading
    }

    TextMetrics {
        id: longestWord

        font: natural.font
        // Chinese, Japanese and Thai break between letters, and have no spaces.
        text: root.heading.split(/[\s\-\u0e00-\u0eff\u3000-\u9fff]/).reduce((longest, word) => word.length > longest.length ? word : longest, "")
    }

    Line {
        font.pixelSize: Math.max(1, root.fittedPx)
        font.weight: Font.DemiBold
        horizontalAlignment: root.alignment
        text: root.heading
        width: root.width
    }

    Line {
        font.pixelSize: Math.max(1, Math.min(0.52 * root.sizePx, 0.8 * root.fittedPx))
        horizontalAlignment: root.alignment
        opacity: 0.92
        text: root.subheading
        width: root.width
    }
}
