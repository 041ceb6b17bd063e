#pragma once

#include "app/world/settings.h"
#include "osm/base/error.h"

#include <QJsonValue>
#include <QStringList>

/// The values of options, to and from text. They never follow the locale.
namespace app {

/// A sentence to append to a message, which offers the name that was probably meant. Empty if
/// none is near.
QString suggestionFor(const QString &typed, const QStringList &names);

/// Its message says what was expected, such as "a number from 1 to 5".
class BadValue : public osm::Error {
public:
    explicit BadValue(const QString &expected, const QString &typed = {},
                      const QStringList &names = {})
        : Error(expected), suggestion(suggestionFor(typed, names))
    {
    }

    QString suggestion;
};

double toNumber(const QString &text, Range range);
int toWholeNumber(const QString &text, Range range);
osm::LatLon toLatLon(const QString &text);
/// LAT,LON,M.
tour::Spot toSpot(const QString &text);
/// LAT,LON or LAT,LON=NAME.
Stop toStop(const QString &text);
tour::Around toAround(const QString &text);
tour::Stretch toStretch(const QString &text);
/// H:MM or H:MM:SS, with or without a sign.
double toShiftS(const QString &text);
QString shiftText(double shiftS);
/// WxH, or one of sizeNames().
QSize toSize(const QString &text);
QStringList sizeNames();
TownTime toTownTime(const QString &text);
int toChoice(const QString &text, const QStringList &names);

/// A saved value as the texts of an option; none for null.
QStringList textsOf(const QJsonValue &value);

/// These read back exactly.
QString toText(double number);
QString toText(osm::LatLon place);
QString toText(const tour::Spot &spot);
QString toText(const Stop &stop);
QString toText(const tour::Around &around);
QString toText(tour::Stretch stretch);
QString toText(QSize size);
QString toText(const TownTime &time);

} // namespace app
