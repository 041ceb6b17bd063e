#pragma once

#include "scene/mesh/view.h"
#include "scene/quick/object_list.h"
#include "tour/obstacles/obstacles.h"

#include <QRectF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// One landmark's name on screen.
class Label : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(LandmarkLabel)
    QML_UNCREATABLE("Made by Labels")
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(QRectF box MEMBER box NOTIFY changed)
    Q_PROPERTY(double opacity MEMBER opacity NOTIFY changed)

public:
    using QObject::QObject;

    QString text;
    QRectF box; ///< in pixels, its stem included, with the landmark at the middle of the bottom
    double opacity = 0;

signals:
    void changed();
};

/// Places the labels for one view. They never overlap: the less notable one fades as two draw near.
class Labels : public scene::ObjectList<Label> {
public:
    void setTown(std::shared_ptr<const osm::Town> town);

    /// `unitPx` is the size of one pixel of a 720-line picture.
    void place(const scene::View &view, double unitPx, const tour::Obstacles &obstacles);

private:
    std::shared_ptr<const osm::Town> m_town;
    std::vector<double> m_widths; ///< in those units
};

} // namespace app
