#pragma once

#include "osm/model/osm_id.h"

namespace osm {

/// An object that was repaired or skipped.
struct Problem {
    enum class Kind {
        MissingNode,
        MissingMember,
        OpenRing,
        InvalidGeometry,
        Degenerate,
        BadValue,
        RoofFailed,
        OpenShore,
        Duplicate,
    };

    OsmId id;
    Kind kind = Kind::InvalidGeometry;
    QString detail; ///< text from the file, such as "height=tall"; may be empty

    /// For scripts, such as "missing-member".
    QString kindName() const;

    /// For people: translated, plain text.
    QString description() const;

    friend bool operator==(const Problem &, const Problem &) = default;
};

} // namespace osm
