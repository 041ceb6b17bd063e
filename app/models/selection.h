#pragma once

#include "app/models/film_editor.h"
#include "app/shots/house.h"
#include <QGeoCoordinate>

namespace app {

/// The building or place that the user has found or clicked: its card, its mark and what can be
/// done with it.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(QString editLink READ editLink NOTIFY changed)
    Q_PROPERTY(bool isBuilding READ isBuilding NOTIFY changed)
    Q_PROPERTY(bool isHouse READ isHouse NOTIFY changed)
    Q_PROPERTY(QGeoCoordinate coordinate READ coordinate NOTIFY changed)
    Q_PROPERTY(QPointF pixel MEMBER m_pixel NOTIFY moved)

public:
    /// What is known of it in one world.
    struct Details {
        House house;    ///< as it is mapped
        osm::OsmId id;  ///< of the part that is meant, if the building is made of parts
        osm::Tags tags; ///< with the corrections
        std::shared_ptr<const osm::Volume> volume; ///< as it is drawn, or else mapped; may be null
        osm::Vec3 top;
        osm::LatLon position;
        tour::Around around;
    };

    Selection(Document &document, Stage &stage, TourController &tour, FilmEditor &editor);

    const std::optional<Details> &details() const { return m_details; }
    /// Empty if nothing is selected.
    QString title() const;
    QString detail() const;
    QString editLink() const;
    bool isBuilding() const { return m_details && m_details->volume; }
    /// A building, or an address that has none.
    bool isHouse() const;
    QGeoCoordinate coordinate() const;

    void select(const osm::Place &place);
    /// Also flies there. The note says why it is of interest.
    void visit(const osm::Place &place, const QString &note = {});
    /// What has no building is seen from above.
    void visitFromStreet(const osm::Place &place);
    Q_INVOKABLE void clear();

    Q_INVOKABLE void viewFromStreet();
    /// Makes the tour about it, and plays that.
    Q_INVOKABLE void tour();
    /// Adds a shot around it.
    Q_INVOKABLE void orbit();

signals:
    void changed();
    void moved();

private:
    void noticeWorld();
    void describe();
    void placeMark();

    Document &m_document;
    Stage &m_stage;
    TourController &m_tour;
    FilmEditor &m_editor;
    std::optional<osm::Place> m_place;
    osm::Projection m_projection; ///< of `m_place`
    std::optional<Details> m_details;
    QString m_note;
    QPointF m_pixel;
    bool m_owesStreetView = false; ///< once it is described
    Task m_describing;
    Task m_framing;
};

} // namespace app
