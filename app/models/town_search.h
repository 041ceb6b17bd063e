#pragma once

#include "app/document/list_entry.h"
#include "app/models/route_model.h"
#include "app/models/tour_controller.h"

namespace app {

/// Finds streets, addresses and named places in the loaded town, offline.
class TownSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QString query MEMBER m_query WRITE setQuery NOTIFY queryChanged)
    Q_PROPERTY(QList<app::ListEntry> results READ results NOTIFY resultsChanged)

public:
    TownSearch(Document &document, TourController &tour, RouteModel &route);

    void setQuery(const QString &query);
    QList<ListEntry> results() const;

    /// Each ends the search.
    Q_INVOKABLE void flyTo(int index);
    Q_INVOKABLE void routeThrough(int index);
    Q_INVOKABLE void end();

signals:
    void queryChanged();
    void resultsChanged();
    void ended();

private:
    void search();

    Document &m_document;
    TourController &m_tour;
    RouteModel &m_route;
    QString m_query;
    std::vector<osm::Place> m_results;
    Task m_searching;
};

} // namespace app
