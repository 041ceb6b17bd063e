#include "osm/model/problem.h"

#include <QCoreApplication>
#include <algorithm>
#include <array>

namespace osm {
namespace {

struct ProblemWords {
    const char *name;
    const char *heading;
    const char *description;
};

constexpr auto problemWords = std::to_array<ProblemWords>({
    {"missing-node", QT_TRANSLATE_NOOP("osm", "Missing nodes"),
     QT_TRANSLATE_NOOP("osm", "Some of its nodes are not in the file")},
    {"missing-member", QT_TRANSLATE_NOOP("osm", "Missing members"),
     QT_TRANSLATE_NOOP("osm", "Some of its members are not in the file")},
    {"open-ring", QT_TRANSLATE_NOOP("osm", "Open outlines"),
     QT_TRANSLATE_NOOP("osm", "Its outline is not closed")},
    {"invalid-geometry", QT_TRANSLATE_NOOP("osm", "Crossed outlines"),
     QT_TRANSLATE_NOOP("osm", "Its outline crosses itself and was repaired")},
    {"degenerate", QT_TRANSLATE_NOOP("osm", "Empty shapes"),
     QT_TRANSLATE_NOOP("osm", "It has no area or length")},
    {"bad-value", QT_TRANSLATE_NOOP("osm", "Unusable tags"),
     QT_TRANSLATE_NOOP("osm", "A tag has an unusable value")},
    {"roof-failed", QT_TRANSLATE_NOOP("osm", "Roofs drawn flat"),
     QT_TRANSLATE_NOOP("osm", "Its roof could not be built and is drawn flat")},
    {"open-shore", QT_TRANSLATE_NOOP("osm", "Unclear shores"),
     QT_TRANSLATE_NOOP("osm", "It is unclear on which side of it the water lies")},
    {"duplicate", QT_TRANSLATE_NOOP("osm", "Mapped twice"),
     QT_TRANSLATE_NOOP("osm", "It repeats another building and is left out")},
    {"unreadable", QT_TRANSLATE_NOOP("osm", "Unreadable shapes"),
     QT_TRANSLATE_NOOP("osm", "Its shape is missing or malformed")},
    {"untagged", QT_TRANSLATE_NOOP("osm", "Shapes of no kind"),
     QT_TRANSLATE_NOOP("osm", "No column says what it is, such as “building” or “height”")},
    {"too-complex", QT_TRANSLATE_NOOP("osm", "Too complex"),
     QT_TRANSLATE_NOOP("osm", "It has more corners or rings than the limit, and is left out")},
    {"no-room", QT_TRANSLATE_NOOP("osm", "No room"),
     QT_TRANSLATE_NOOP("osm", "There is no room for it where it is mapped")},
    {"out-of-sight", QT_TRANSLATE_NOOP("osm", "Out of sight"),
     QT_TRANSLATE_NOOP("osm", "It is indoors or underground, and is left out")},
});

} // namespace

bool Problem::isLoss() const
{
    using enum Kind;
    constexpr std::array losses{MissingNode, MissingMember, OpenRing,
                                Unreadable,  Untagged,      TooComplex};
    return !isCutOff && std::ranges::count(losses, kind) > 0;
}

QString Problem::kindName() const
{
    return problemWords[std::size_t(kind)].name;
}

QString Problem::description() const
{
    if (isCutOff)
        return QCoreApplication::translate("osm", "The edge of the file cuts it off");
    const QString text =
        QCoreApplication::translate("osm", problemWords[std::size_t(kind)].description);
    return detail.isEmpty() ? text : text + ": " + detail;
}

QString Problem::heading() const
{
    return isCutOff ? QCoreApplication::translate("osm", "Cut off by the edge of the file")
                    : QCoreApplication::translate("osm", problemWords[std::size_t(kind)].heading);
}

void sortProblems(std::vector<LocatedProblem> &problems)
{
    std::ranges::stable_sort(problems, {}, [](const LocatedProblem &found) {
        return std::tie(found.problem.id, found.problem.kind, found.problem.detail);
    });
    problems.erase(std::ranges::unique(problems, {}, &LocatedProblem::problem).begin(),
                   problems.end());
}

} // namespace osm
