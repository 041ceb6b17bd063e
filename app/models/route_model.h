#pragma once

#include "app/document/document.h"

#include <QGeoPath>

namespace app {

/// The route that is driven, and the stops of one that the user picks.
class RouteModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(Kind kind READ kind WRITE setKind NOTIFY edited)
    Q_PROPERTY(int travel READ travel WRITE setTravel NOTIFY edited)
    Q_PROPERTY(int driveOn READ driveOn WRITE setDriveOn NOTIFY edited)
    Q_PROPERTY(bool isPicking READ isPicking NOTIFY edited)
    Q_PROPERTY(QList<QGeoCoordinate> stops READ stops NOTIFY stopsChanged)
    Q_PROPERTY(QStringList stopNames READ stopNames NOTIFY stopsChanged)
    Q_PROPERTY(QList<QGeoCoordinate> path READ path NOTIFY planned)
    Q_PROPERTY(QList<QGeoPath> gaps READ gaps NOTIFY planned)
    Q_PROPERTY(bool isRecorded READ isRecorded NOTIFY planned)
    Q_PROPERTY(double privacyM READ privacyM WRITE setPrivacyM NOTIFY edited)
    Q_PROPERTY(double lengthM READ lengthM NOTIFY planned)
    Q_PROPERTY(QString houseText READ houseText NOTIFY planned)

public:
    enum class Kind { Scenic, Longest, Own, Track };
    Q_ENUM(Kind)

    explicit RouteModel(Document &document);

    Kind kind() const;

    /// Own starts the picking of stops. A track needs its file: see follow().
    void setKind(Kind kind);

    /// 0 car, 1 bike, 2 foot.
    int travel() const;
    void setTravel(int travel);

    /// 0 as the map suggests, 1 left, 2 right.
    int driveOn() const;
    void setDriveOn(int side);

    bool isPicking() const { return m_isPicking; }
    QList<QGeoCoordinate> stops() const;
    QStringList stopNames() const;
    QList<QGeoCoordinate> path() const;
    QList<QGeoPath> gaps() const;
    double lengthM() const;
    /// Empty unless the tour is about a house.
    QString houseText() const;
    Q_INVOKABLE void leaveHouse();

    /// Whether the route is a ride whose ends `privacyM` hides.
    bool isRecorded() const;
    double privacyM() const { return settings().privacyM; }
    void setPrivacyM(double privacyM);

    /// The route passes through the stops as soon as there are two.
    void addStop(osm::Vec2 place, const QString &name = {});
    Q_INVOKABLE void renameStop(int index, const QString &name);
    Q_INVOKABLE void swapStops(int one, int other);
    Q_INVOKABLE void removeStop(int index);
    Q_INVOKABLE void finishPicking();

    /// Centers the crop on tracks, and drives them. If it seeks a town, one that covers them takes
    /// the open one's place.
    void follow(const QStringList &paths, bool seeksTown);

signals:
    void edited();
    void planned();
    void stopsChanged();
    void pickingStarted();
    void routePicked();

private:
    const WorldSettings &settings() const { return m_document.settings().world; }
    void setStops(const std::vector<Stop> &stops, const QString &gesture = {});
    void noticeSettings();

    Document &m_document;
    bool m_isPicking = false;
    std::vector<Stop> m_stops; ///< those of the settings, or a lone first one
};

} // namespace app
