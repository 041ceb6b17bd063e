#pragma once

#include <QObject>
#include <QTimer>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// Work in the background that the user can watch and cancel.
class Activity : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY changed)
    Q_PROPERTY(bool isSlow READ isSlow NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString detail READ detail NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    Activity();

    bool isBusy() const { return m_isBusy; }
    /// Whether it has been busy long enough to be shown, so that quick work flashes nothing.
    bool isSlow() const { return m_isBusy && !m_grace.isActive(); }
    QString text() const { return m_text; }
    QString detail() const { return m_detail; }
    double progress() const { return m_progress; }

    Q_INVOKABLE virtual void cancel() = 0;

signals:
    void changed();
    void failed(const QString &message);
    void canceled();
    void neededConsent(const QString &host);

protected:
    void begin(const QString &text);
    void report(double progress, const QString &detail = {});
    void end();

private:
    bool m_isBusy = false;
    QString m_text;
    QString m_detail;
    double m_progress = 0;
    QTimer m_grace;
};

} // namespace app
