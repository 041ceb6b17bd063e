#pragma once

#include "osm/model/tags.h"
#include <QString>

namespace osm {

struct Address {
    QString street; ///< or the hamlet, where houses are numbered by that
    QString number;
    QString postcode;
    QString city;

    /// Empty unless the tags have a number.
    static Address of(const Tags &tags);

    bool isEmpty() const { return number.isEmpty(); }
    /// Such as "Storgatan 12".
    QString text() const { return (street + ' ' + number).trimmed(); }
    /// Such as "193 30 Sigtuna"; may be empty.
    QString locality() const { return (postcode + ' ' + city).trimmed(); }
    QString fullText() const { return locality().isEmpty() ? text() : text() + ", " + locality(); }
};

} // namespace osm
