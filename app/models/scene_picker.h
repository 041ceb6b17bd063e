#pragma once

#include "app/document/list_entry.h"
#include "app/models/film_editor.h"
#include "app/models/route_model.h"

#include <QPointF>

namespace app {

/// Between the picture's pixels and the town: what a click hits, and where the stops stand.
class ScenePicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(app::ListEntry building READ building NOTIFY buildingChanged)
    Q_PROPERTY(QList<QPointF> stopPixels READ stopPixels NOTIFY stopsMoved)

public:
    ScenePicker(Document &document, Stage &stage, TourController &tour, RouteModel &route,
                FilmEditor &editor);

    /// The one that was clicked; its title is empty if there is none.
    ListEntry building() const { return m_building; }
    QList<QPointF> stopPixels() const { return m_stopPixels; }

    void click(QPointF pixel);
    void doubleClick(QPointF pixel);
    /// Adds a shot around the building.
    Q_INVOKABLE void orbit();
    Q_INVOKABLE void clear() { select(nullptr); }

signals:
    void buildingChanged();
    void stopsMoved();

private:
    std::optional<tour::Obstacles::Hit> hitAt(QPointF pixel) const;
    void select(const osm::Building *building);
    void placeStops();

    Stage &m_stage;
    TourController &m_tour;
    RouteModel &m_route;
    FilmEditor &m_editor;
    tour::Around m_around;
    QString m_name;
    ListEntry m_building;
    QList<QPointF> m_stopPixels;
};

} // namespace app
