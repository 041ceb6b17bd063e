#include "app/models/problem_list.h"

namespace app {

ProblemList::ProblemList(Document &document, Selection &selection)
    : m_document(document), m_selection(selection)
{
    connect(&document, &Document::worldChanged, this, &ProblemList::list);
}

bool ProblemList::choose(int index)
{
    if (std::size_t(index) >= m_problems.size())
        return false;
    const auto [problem, bounds] = m_problems[index];
    if (m_entries[index].isHeading) {
        if (!m_toggled.remove(problem.heading()))
            m_toggled += problem.heading();
        list();
        return false;
    }
    if (!bounds.isEmpty())
        m_selection.visit({.id = problem.id, .position = bounds.center(), .bounds = bounds},
                          problem.description());
    return !bounds.isEmpty();
}

void ProblemList::list()
{
    using Group = std::tuple<bool, bool, osm::Problem::Kind>;
    std::map<Group, std::vector<osm::LocatedProblem>> groups;
    for (const osm::LocatedProblem &found : m_document.world()->town->problems) {
        const osm::Problem &problem = found.problem;
        groups[{problem.isCutOff, !problem.isLoss(),
                problem.isCutOff ? osm::Problem::Kind() : problem.kind}]
            .push_back(found);
    }

    constexpr std::size_t mostUnfolded = 8;
    m_entries.clear();
    m_problems.clear();
    for (const auto &[group, problems] : groups) {
        const osm::Problem &first = problems.front().problem;
        const bool isOpen = (!first.isCutOff && problems.size() <= mostUnfolded)
                            != m_toggled.contains(first.heading());
        m_entries +=
            {first.heading(), tr("%Ln object(s)", nullptr, int(problems.size())), {}, true, isOpen};
        m_problems.push_back(problems.front());
        for (const osm::LocatedProblem &found :
             std::span(problems).first(isOpen ? problems.size() : 0)) {
            const QString id = found.problem.id.toString();
            m_entries +=
                {found.problem.description(),
                 found.bounds.isEmpty() ? tr("%1 · the file does not say where it is").arg(id) : id,
                 found.problem.id.editUrl()};
            m_problems.push_back(found);
        }
    }
    emit changed();
}

} // namespace app
