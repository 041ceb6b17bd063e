#include "app/models/camera_path.h"

#include "app/stage/stage.h"

namespace app {
namespace {

/// Nothing for a point at the eye, or far outside the picture.
std::optional<QPointF> pixelOf(const osm::Vec3 &point, const scene::View &view)
{
    constexpr double nearestM = 2;
    constexpr double farthestPx = 8000;
    const std::optional<osm::Vec2> pixel = scene::Frustum(view).project(point);
    if (!pixel || length(*pixel) > farthestPx || distance(point, view.eye) < nearestM)
        return {};
    return QPointF(pixel->x, pixel->y);
}

QList<QPolygonF> linesOf(const std::vector<osm::Vec3> &points, const scene::View &view)
{
    QList<QPolygonF> lines(1);
    for (const osm::Vec3 &point : points) {
        if (const auto pixel = pixelOf(point, view))
            lines.last() += *pixel;
        else if (!lines.last().isEmpty())
            lines.emplace_back();
    }
    lines.removeIf([](const QPolygonF &line) { return line.size() < 2; });
    return lines;
}

} // namespace

CameraPath::CameraPath(Document &document, Stage &stage, TourController &tour, FilmEditor &editor)
    : m_document(document), m_stage(stage), m_tour(tour), m_editor(editor)
{
    connect(&document, &Document::worldChanged, this, &CameraPath::trace);
    connect(&editor, &FilmEditor::openChanged, this, &CameraPath::trace);
    connect(&editor, &FilmEditor::changed, this, &CameraPath::project);
    connect(&stage, &Stage::moved, this, &CameraPath::project);
}

void CameraPath::show()
{
    if (std::size_t(m_editor.selected()) >= m_traces.size())
        return;
    const std::vector<osm::Vec3> &eyes = m_traces[m_editor.selected()].eyes;
    const osm::Box bounds = boundsOf(eyes);
    const auto [low, high] = std::ranges::minmax(eyes, {}, &osm::Vec3::z);
    // The eye looks at something as far off as it is high, which should be in view too.
    const double reachM = length(bounds.size()) + high.z - low.z
                          + 2 * (high.z - m_stage.obstacles().groundM(high.xy()));
    m_tour.flyTo(tour::Pose{atHeight(bounds.center(), low.z), m_stage.moment().pose.azimuthDeg, 35,
                            60 + 1.2 * reachM});
}

std::vector<CameraPath::Trace> CameraPath::tracesOf(const World &world, const osm::Job &job)
{
    constexpr double longestSolvedS = 400; // more would build every cell along the route
    constexpr int mostSteps = 400;
    const tour::Tour &tour = *world.tour;
    std::vector<Trace> traces;
    for (const tour::PhaseSpan &span : tour.phases()) {
        job.throwIfCanceled();
        const std::size_t shot = traces.size();
        Trace &trace = traces.emplace_back();
        const double seconds = span.phase == tour::Phase::Drive
                                   ? std::min(span.durationS, longestSolvedS)
                                   : span.durationS;
        const int steps = std::clamp(int(6 * seconds), 24, mostSteps);
        for (int step = 0; step <= steps; ++step)
            trace.eyes.push_back(tour.in(shot, span.startS + seconds * step / steps).pose.eye());
        for (const tour::Key &key : tour.shots()[shot].keys)
            trace.keys.push_back(tour.in(shot, span.startS + key.atS).pose.eye());
    }
    return traces;
}

void CameraPath::trace()
{
    if (!m_editor.isOpen() || !m_document.world()) {
        m_tracing.cancel();
        return adopt({});
    }
    m_tracing.run(
        {}, [world = m_document.world()](const osm::Job &job) { return tracesOf(*world, job); },
        std::bind_front(&CameraPath::adopt, this));
}

void CameraPath::adopt(const std::vector<Trace> &traces)
{
    m_traces = traces;
    m_onMap.clear();
    for (const Trace &trace : traces) {
        QList<QGeoCoordinate> line;
        for (const osm::Vec3 &eye : trace.eyes) {
            const osm::LatLon place = m_document.world()->town->projection().toLatLon(eye.xy());
            line.emplace_back(place.lat, place.lon);
        }
        m_onMap += QGeoPath(line);
    }
    emit traced();
    project();
}

/// Only while the user steers: otherwise the scene shows the film as it will be.
void CameraPath::project()
{
    const bool wasShown =
        !m_selectedPixels.isEmpty() || !m_otherPixels.isEmpty() || !m_keyPixels.isEmpty();
    m_selectedPixels.clear();
    m_otherPixels.clear();
    m_keyPixels.clear();
    for (std::size_t i = 0; i < m_traces.size() && !m_tour.isAuto(); ++i) {
        const bool isSelected = int(i) == m_editor.selected();
        (isSelected ? m_selectedPixels : m_otherPixels) +=
            linesOf(m_traces[i].eyes, m_stage.view());
        for (const osm::Vec3 &key : isSelected ? m_traces[i].keys : std::vector<osm::Vec3>())
            m_keyPixels += pixelOf(key, m_stage.view()).value_or(QPointF(-1000, -1000));
    }
    if (wasShown || (!m_traces.empty() && !m_tour.isAuto()))
        emit moved();
}

} // namespace app
