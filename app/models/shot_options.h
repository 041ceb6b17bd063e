#pragma once

#include "app/models/film_editor.h"

#include <QJsonObject>

namespace app {

/// The selected shot, by the keys that a saved tour has for it.
class ShotOptions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QVariantMap fields READ fields NOTIFY changed)
    Q_PROPERTY(bool followsCut READ followsCut NOTIFY changed)
    Q_PROPERTY(double sunHour READ sunHour WRITE setSunHour NOTIFY changed)
    Q_PROPERTY(QString sunText READ sunText NOTIFY changed)

public:
    ShotOptions(Document &document, FilmEditor &editor, TourController &tour);

    /// What is left to the tour is filled in for the camera, the labels and the ribbon.
    QVariantMap fields() const;
    bool followsCut() const;
    /// The tour's, if it has none of its own.
    double sunHour() const;
    QString sunText() const;
    void setSunHour(double hour);

    /// Null leaves it to the tour. A value that a saved tour would refuse changes nothing.
    Q_INVOKABLE void set(const QString &name, const QVariant &value);
    Q_INVOKABLE void useSkyOfTour();
    Q_INVOKABLE void setOfKey(int key, const QString &name, const QVariant &value);
    /// The keys after it move along.
    Q_INVOKABLE void setKeyGapS(int key, double gapS);
    Q_INVOKABLE void removeKey(int key);
    Q_INVOKABLE void showKey(int key);

signals:
    void changed();

private:
    TownTime time() const;
    void changeSaved(const std::function<void(QJsonObject &)> &apply, const QString &what);

    Document &m_document;
    FilmEditor &m_editor;
    TourController &m_tour;
};

} // namespace app
