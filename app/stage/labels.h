#pragma once

#include "scene/mesh/view.h"
#include "scene/quick/object_list.h"
#include "tour/obstacles/obstacles.h"

#include "app/ride/ride.h"
#include <QRectF>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// One name on screen.
class Label : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(LandmarkLabel)
    QML_UNCREATABLE("Made by Labels")
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(int kind MEMBER kind NOTIFY changed)
    Q_PROPERTY(QRectF box MEMBER box NOTIFY changed)
    Q_PROPERTY(double opacity MEMBER opacity NOTIFY changed)

public:
    using QObject::QObject;

    QString text;
    int kind = 0; ///< a Sign::Kind
    QRectF box;   ///< in pixels, its stem included, with the landmark at the middle of the bottom
    double opacity = 0;

signals:
    void changed();
};

/// Places the labels for one view. They never overlap: the less notable one fades as two draw near.
class Labels : public scene::ObjectList<Label> {
public:
    /// A ride's signs come before the town's landmarks.
    void setSigns(const osm::Town &town, const Ride &ride);

    /// `unitPx` is the size of one pixel of a 720-line picture.
    /// The ends of the route show with the route, and the other signs with the names.
    void place(const scene::View &view, double unitPx, const tour::Obstacles &obstacles,
               bool showsNames, bool showsRoute);

private:
    std::vector<Sign> m_signs;
    std::vector<double> m_widths; ///< in those units
};

} // namespace app
