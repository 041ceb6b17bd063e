#pragma once

#include "app/document/document.h"
#include "app/document/list_entry.h"
#include "osm/download/places.h"

#include <QUrl>

namespace app {

/// From a preset, coordinates, a link or a name to a downloaded town. It asks a server only when
/// the user submits or chooses.
class PlaceFinder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(app::Activity *download READ download CONSTANT)
    Q_PROPERTY(app::Activity *lookup READ lookup CONSTANT)
    Q_PROPERTY(QString featuredName READ featuredName CONSTANT)
    Q_PROPERTY(QUrl nominatimPolicy READ nominatimPolicy CONSTANT)
    Q_PROPERTY(QUrl terrainAttribution READ terrainAttribution CONSTANT)
    Q_PROPERTY(QString overpass MEMBER m_overpass WRITE setOverpass NOTIFY changed)
    Q_PROPERTY(QString usualOverpass READ usualOverpass CONSTANT)

    Q_PROPERTY(QList<app::ListEntry> choices READ choices NOTIFY answered)
    Q_PROPERTY(QString query MEMBER m_query NOTIFY answered)
    Q_PROPERTY(QString message MEMBER m_message NOTIFY answered)
    Q_PROPERTY(bool needsGeocoder MEMBER m_needsGeocoder NOTIFY answered)
    Q_PROPERTY(QString geocoder MEMBER m_geocoder WRITE setGeocoder NOTIFY changed)
    Q_PROPERTY(bool usesNominatim READ usesNominatim WRITE setUsesNominatim NOTIFY changed)
    Q_PROPERTY(bool fetchesTerrain MEMBER m_fetchesTerrain NOTIFY changed)
    Q_PROPERTY(bool fetchesRideTerrain MEMBER m_fetchesRideTerrain NOTIFY changed)
    Q_PROPERTY(bool downloadsAgain MEMBER m_downloadsAgain NOTIFY changed)

public:
    /// Empty addresses give the servers that the user last set.
    PlaceFinder(Document &document, const QUrl &overpass, const QUrl &geocoder);

    Activity *download() { return &m_download; }
    Activity *lookup() { return &m_lookup; }
    QString featuredName() const;
    static QUrl nominatimPolicy();

    static QUrl terrainAttribution();
    static QString usualOverpass();

    /// The geocoder's matches, or else the presets.
    QList<ListEntry> choices() const;

    /// Empty for the usual one.
    void setOverpass(const QString &address);
    void setGeocoder(const QString &address);
    bool usesNominatim() const;
    void setUsesNominatim(bool isUsed);

    /// The next town that is fetched gets this crop, terrain and route, where they are set.
    void setWishes(const WorldSettings &wishes) { m_wishes = wishes; }

    /// Puts a name before the user, who may then submit it. Nothing is sent.
    void propose(const QString &name);
    /// The same name again takes the first of its matches.
    Q_INVOKABLE void submit(const QString &text);
    Q_INVOKABLE void choose(int index);
    Q_INVOKABLE void showPresets();
    /// The map along the open track, and its terrain unless there is some.
    Q_INVOKABLE void fetchAlongTrack();

signals:
    void changed();
    void answered();

    /// There is a message to read, or a choice to make.
    void needsUser();
    void placeChosen();
    /// The town of one of the geocoder's matches for this text is on screen.
    void arrived(const QString &query);

private:
    QUrl overpassUrl() const;
    void lookUp(const QString &name);
    void answer(const QString &message, const std::vector<osm::PlaceMatch> &choices,
                bool needsGeocoder = false);
    void fetch(osm::PlaceMatch place, const QString &matchedQuery = {});

    Document &m_document;
    QString m_overpass;
    QString m_geocoder;
    bool m_fetchesTerrain = false;
    bool m_fetchesRideTerrain = true;
    bool m_downloadsAgain = false;
    std::optional<WorldSettings> m_wishes;
    std::vector<osm::PlaceMatch> m_presets;
    std::vector<osm::PlaceMatch> m_choices;
    QString m_query;
    QString m_matchedQuery; ///< that `m_choices` answer; empty for the presets
    QUrl m_matchedBy;
    QString m_fetchedQuery; ///< that the download answers
    QString m_message;
    bool m_needsGeocoder = false; ///< a name waits for the user to choose who may be asked
    Task m_lookup;
    Task m_download;
    QString m_downloadPath;
};

} // namespace app
