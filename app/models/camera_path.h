#pragma once

#include "app/models/film_editor.h"

#include <QGeoPath>
#include <QPolygonF>

namespace app {

/// Where the eye goes in each shot, for the scene and the minimap, while the editor is open.
class CameraPath : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<QGeoPath> onMap MEMBER m_onMap NOTIFY traced)
    Q_PROPERTY(QVariant selectedPixels READ selectedPixels NOTIFY moved)
    Q_PROPERTY(QVariant otherPixels READ otherPixels NOTIFY moved)
    Q_PROPERTY(QList<QPointF> keyPixels MEMBER m_keyPixels NOTIFY moved)

public:
    CameraPath(Document &document, Stage &stage, TourController &tour, FilmEditor &editor);

    /// These two are lists of lines, as PathMultiline takes them.
    QVariant selectedPixels() const { return QVariant::fromValue(m_selectedPixels); }
    QVariant otherPixels() const { return QVariant::fromValue(m_otherPixels); }

    /// Flies to where all of the selected shot's path is in view.
    Q_INVOKABLE void show();

signals:
    void traced();
    void moved();

private:
    struct Trace {
        std::vector<osm::Vec3> eyes;
        std::vector<osm::Vec3> keys;
    };

    static std::vector<Trace> tracesOf(const World &world, const osm::Job &job);
    void trace();
    void adopt(const std::vector<Trace> &traces);
    void project();

    Document &m_document;
    Stage &m_stage;
    TourController &m_tour;
    FilmEditor &m_editor;
    std::vector<Trace> m_traces; ///< one for each shot, as those on the map are
    QList<QGeoPath> m_onMap;
    QList<QPolygonF> m_selectedPixels;
    QList<QPolygonF> m_otherPixels;
    QList<QPointF> m_keyPixels;
    Task m_tracing;
};

} // namespace app
