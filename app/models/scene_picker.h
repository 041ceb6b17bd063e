#pragma once

#include "app/models/route_model.h"
#include "app/models/selection.h"

#include <QPointF>

namespace app {

/// Between the picture's pixels and the town: what a click hits, and where the stops stand.
class ScenePicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")

    Q_PROPERTY(QList<QPointF> stopPixels READ stopPixels NOTIFY stopsMoved)

public:
    ScenePicker(Stage &stage, TourController &tour, RouteModel &route, Selection &selection);

    QList<QPointF> stopPixels() const { return m_stopPixels; }

    void click(QPointF pixel);
    void doubleClick(QPointF pixel);
signals:

    void stopsMoved();

private:
    std::optional<tour::Obstacles::Hit> hitAt(QPointF pixel) const;

    void placeStops();

    Stage &m_stage;
    TourController &m_tour;
    RouteModel &m_route;
    Selection &m_selection;
    QList<QPointF> m_stopPixels;
};

} // namespace app
