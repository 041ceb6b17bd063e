#pragma once

#include "app/document/document.h"
#include "app/document/list_entry.h"

namespace app {

/// The town on screen, its crop, and what else its file holds.
class CityModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(app::Activity *loading READ loading CONSTANT)
    Q_PROPERTY(double radiusM READ radiusM WRITE setRadiusM NOTIFY edited)
    Q_PROPERTY(
        bool showsSurroundings READ showsSurroundings WRITE setShowsSurroundings NOTIFY edited)
    Q_PROPERTY(bool hasTerrain READ hasTerrain NOTIFY edited)
    Q_PROPERTY(QStringList terrainPatterns READ terrainPatterns CONSTANT)
    Q_PROPERTY(bool isEmbedded READ isEmbedded NOTIFY edited)
    Q_PROPERTY(QString name READ name NOTIFY built)
    Q_PROPERTY(QString problemSummary READ problemSummary NOTIFY built)

    Q_PROPERTY(bool hasPlaces READ hasPlaces NOTIFY built)
    Q_PROPERTY(QList<app::ListEntry> places READ places NOTIFY built)

public:
    explicit CityModel(Document &document);

    Activity *loading() const { return &m_document.loading(); }
    double radiusM() const { return m_document.radiusM(); }
    bool showsSurroundings() const { return m_document.settings().picture.showsSurroundings; }
    void setShowsSurroundings(bool isShown);
    void setRadiusM(double radiusM);
    bool hasTerrain() const { return !m_document.settings().world.terrain.isEmpty(); }
    static QStringList terrainPatterns();
    bool isEmbedded() const { return m_document.settings().world.townPath.isEmpty(); }
    QString name() const;

    /// Of the objects that are missing through a fault in the file; empty if there are none.
    QString problemSummary() const;

    bool hasPlaces() const;
    QList<ListEntry> places() const;

    /// Without sources, the land is flat.
    Q_INVOKABLE void setTerrain(const QStringList &sources);
    Q_INVOKABLE void goToPlace(int index);
    /// Rings the crop in the picture, as while its slider is held.
    Q_INVOKABLE void showCrop(bool isShown) { m_document.showCrop(isShown); }
    void moveCropTo(osm::Vec2 center);

signals:
    void edited();
    void built();

private:
    Document &m_document;
};

} // namespace app
