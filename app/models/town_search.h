#pragma once

#include "app/document/list_entry.h"
#include "app/models/film_editor.h"
#include "app/models/route_model.h"
#include "app/models/selection.h"

namespace app {

/// Finds streets, addresses, named places and kinds of place in the loaded town, and addresses and
/// ids in all of its file, offline.
class TownSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QString query MEMBER m_query WRITE setQuery NOTIFY queryChanged)
    Q_PROPERTY(bool areOnlyNear MEMBER m_areOnlyNear NOTIFY resultsChanged)
    Q_PROPERTY(bool seeksHouse MEMBER m_seeksHouse NOTIFY queryChanged)
    Q_PROPERTY(QList<app::ListEntry> results READ results NOTIFY resultsChanged)

public:
    TownSearch(Document &document, Stage &stage, Selection &selection, RouteModel &route,
               FilmEditor &editor);

    void setQuery(const QString &query);
    QList<ListEntry> results() const;

    /// Goes to the house, if the text is an address of this town, and shows it from its street.
    void findHouse(const QString &text);

    /// Each ends the search. The first takes the best result, or else looks elsewhere.
    Q_INVOKABLE void accept();
    Q_INVOKABLE void lookElsewhere();
    Q_INVOKABLE void flyTo(int index);
    Q_INVOKABLE void routeThrough(int index);
    Q_INVOKABLE void orbit(int index);
    Q_INVOKABLE void end();

signals:
    void queryChanged();
    void resultsChanged();
    void ended();
    void noted(const QString &news);
    void wantedElsewhere(const QString &query);

private:
    void search();

    Document &m_document;
    Stage &m_stage;
    Selection &m_selection;
    RouteModel &m_route;
    FilmEditor &m_editor;
    osm::Vec2 m_from; ///< what the results are nearest to
    QString m_query;
    std::vector<osm::Place> m_results;
    bool m_areOnlyNear = false;
    Task m_searching;
    bool m_seeksHouse = false; ///< an address is then shown from its street
    std::function<void()> m_onceFound;
};

} // namespace app
