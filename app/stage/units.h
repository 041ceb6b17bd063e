#pragma once

#include "app/world/settings.h"
#include <QCoreApplication>
#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// A number and its unit, which a picture sets in different sizes.
struct Amount {
    QString number;
    QString unit;

    QString text() const { return unit.isEmpty() ? number : number + ' ' + unit; }
};

/// Measures as people read them, in the numbers of the default locale.
class Measures {
    Q_DECLARE_TR_FUNCTIONS(Measures)

public:
    /// That of the default locale if it is unset.
    explicit Measures(std::optional<UnitSystem> system = {});

    Amount length(double meters) const;
    /// To a tenth of a meter, or in whole feet.
    Amount height(double meters) const;
    /// Of a number in the unit of those two.
    double metersOf(double number) const;
    /// In steps that can be read while they count down.
    Amount roughDistance(double meters) const;
    /// In tenths of a kilometer or a mile.
    Amount distance(double meters) const;
    Amount speed(double metersPerSecond, int decimals = 0) const;

private:
    bool m_usesFeet;
    bool m_usesMiles;
};

/// For the window's controls.
class Units : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString length(double meters);

    Q_INVOKABLE static QString roughDistance(double meters);
    Q_INVOKABLE static QString speed(double kilometersPerHour);
};

} // namespace app
