#pragma once

#include "osm/model/osm_id.h"

#include "osm/geometry/polygon.h"
#include <vector>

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
        Unreadable,
        Untagged,
        TooComplex,
        NoRoom,
        OutOfSight,
    };

    OsmId id;
    Kind kind = Kind::InvalidGeometry;
    QString detail;        ///< text from the file, such as "height=tall"; may be empty
    bool isCutOff = false; ///< by the edge of the extract, which is nobody's mistake

    /// Whether the user misses it in the picture, and could mend that in the file.
    bool isLoss() const;

    /// For scripts, such as "missing-member".
    QString kindName() const;

    /// For people: translated, plain text.
    QString description() const;
    /// What all of its kind have in common, in a few words; those that are cut off are one kind.
    QString heading() const;

    friend bool operator==(const Problem &, const Problem &) = default;
};

struct LocatedProblem {
    Problem problem;
    Box bounds; ///< of what is known of the object; empty if nothing is
};

/// By id, and each once.
void sortProblems(std::vector<LocatedProblem> &problems);

} // namespace osm
