#pragma once

#include "app/document/document.h"

namespace app {

/// The town's date and time of day, by the sun or by a clock in a zone.
class SkyClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(double hour READ hour WRITE setHour NOTIFY changed)
    Q_PROPERTY(QString hourText READ hourText NOTIFY changed)
    Q_PROPERTY(int day READ day WRITE setDay NOTIFY changed)
    Q_PROPERTY(QString dayText READ dayText NOTIFY changed)
    Q_PROPERTY(QString date READ date WRITE setDate NOTIFY changed)
    Q_PROPERTY(QString clock READ clock WRITE setClock NOTIFY changed)
    Q_PROPERTY(int zone READ zone WRITE setZone NOTIFY changed)
    Q_PROPERTY(QStringList zones READ zones NOTIFY changed)

public:
    explicit SkyClock(Document &document);

    /// From 0 to 24.
    double hour() const { return time().hour(); }
    void setHour(double hour);
    QString hourText() const;
    /// Of the year, from 1.
    int day() const { return time().reading.date().dayOfYear(); }
    void setDay(int day);
    QString dayText() const;

    /// As in ISO 8601. A text that is no date or time changes nothing.
    QString date() const { return time().reading.date().toString(Qt::ISODate); }
    void setDate(const QString &text);
    QString clock() const { return time().reading.toString("HH:mm"); }
    /// Whoever types a time has read it off a clock, so solar time gives way to a zone.
    void setClock(const QString &text);
    /// The first is solar time.
    int zone() const;
    void setZone(int zone);
    QStringList zones() const;
    Q_INVOKABLE void setToNow();

signals:
    void changed();
    void refused(const QString &cause);

private:
    TownTime time() const { return m_document.settings().timeOfDay(); }
    int usualOffsetS(QDate date) const;
    QList<int> offsetsS() const;
    void moveTo(QDate date);
    void setTime(const TownTime &chosen);

    Document &m_document;
};

} // namespace app
