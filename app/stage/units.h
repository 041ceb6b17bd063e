#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// Measures as people read them: in the numbers and units of the default locale.
class Units : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString length(double meters);

    /// In steps that can be read while they count down.
    Q_INVOKABLE static QString roughDistance(double meters);
    Q_INVOKABLE static QString speed(double kilometersPerHour);
};

} // namespace app
