#include "app/stage/labels.h"

#include <QFontMetricsF>
#include <ranges>

namespace app {
namespace {

constexpr std::size_t mostLandmarks = 8;
constexpr double labelHeight = 36;
constexpr double widestLabel = 230;
constexpr double labelFadeGap = 12;
constexpr double rideScale = 1.45;

double gapBetween(const QRectF &a, const QRectF &b)
{
    return std::max(
        {a.left() - b.right(), b.left() - a.right(), a.top() - b.bottom(), b.top() - a.bottom()});
}

/// 0 if the landmark is hidden, and 1 if it stays in sight for some way ahead and behind. So a
/// label fades before a house comes in front of it, and a glimpse between two houses shows none.
double clearShare(const tour::Obstacles &obstacles, const scene::View &view, const osm::Vec3 &top)
{
    constexpr double ownBulkM = 25;

    constexpr int steps = 3;
    // The farther the camera is from its target, the faster it moves.
    const osm::Vec3 ahead = normalized(view.target - view.eye);
    const double wayM = std::max(0.3 * distance(view.eye, view.target), 9.0);
    const auto isClear = [&](double share) {
        const osm::Vec3 eye = view.eye + ahead * (share * wayM);
        return !obstacles.pick(eye, top - eye, distance(eye, top) - ownBulkM);
    };
    if (!isClear(0))
        return 0;
    double clear = 1;
    for (const double sense : {-1, 1}) {
        int step = 1;
        while (step <= steps && isClear(sense * step / steps))
            ++step;
        if (step > steps)
            continue;
        double share = double(step - 1) / steps;
        for (const double part : {2, 4, 8})
            share += isClear(sense * (share + 1 / (part * steps))) ? 1 / (part * steps) : 0;
        clear = std::min(clear, share);
    }
    return clear;
}

double nearnessOf(const Sign &sign, const scene::View &view, const tour::Obstacles &obstacles)
{
    const double viewM = distance(view.eye, view.target);
    if (sign.kind != Sign::Kind::Landmark) {
        const double reachM = 250 + 1.1 * viewM;
        return osm::smoothstep(sign.seenFromM, 0.8 * sign.seenFromM, viewM)
               * osm::smoothstep(reachM, 0.8 * reachM, distance(sign.point.xy(), view.target.xy()));
    }
    // From the street, only what is near or tall is named, and from very high nothing.
    const auto heightOf = [&](const osm::Vec3 &point) {
        return point.z - obstacles.groundM(point.xy());
    };
    const double reachM = std::min(200 + 8 * heightOf(view.eye) + 4 * heightOf(sign.point), 6500.0);
    return osm::smoothstep(reachM, 0.85 * reachM, distance(view.eye, sign.point));
}

} // namespace

void Labels::setSigns(const osm::Town &town, const Ride &ride)
{
    m_signs = ride.signs;
    for (const osm::Landmark &landmark : town.landmarks | std::views::take(mostLandmarks))
        m_signs.push_back({Sign::Kind::Landmark, landmark.name, landmark.top});
    QFont font("Inter");
    font.setPixelSize(120);
    font.setWeight(QFont::Medium);
    const QFontMetricsF tenfold(font);
    m_widths.clear();
    growTo(m_signs.size());
    for (Label *label : items()) {
        const Sign sign = m_widths.size() < m_signs.size() ? m_signs[m_widths.size()] : Sign();
        label->text = sign.name;
        label->kind = int(sign.kind);
        label->opacity = 0;
        if (m_widths.size() < m_signs.size())
            m_widths.push_back(
                std::min(widestLabel, tenfold.horizontalAdvance(sign.name) / 10 + 20));
        emit label->changed();
    }
}

void Labels::place(const scene::View &view, double unitPx, const tour::Obstacles &obstacles,
                   bool showsNames, bool showsRoute)
{
    const scene::Frustum frustum(view);
    // A label makes room for itself before it begins to show.
    std::vector<double> presences(m_widths.size());
    for (std::size_t i = 0; i < m_widths.size(); ++i) {
        Label &label = *items()[i];
        const Sign &sign = m_signs[i];
        const osm::Vec3 &top = sign.point;
        const double before = std::exchange(label.opacity, 0);
        const double nearness = (sign.kind >= Sign::Kind::Start ? showsRoute : showsNames)
                                    ? nearnessOf(sign, view, obstacles)
                                    : 0;
        if (const auto pixel = frustum.project(top); pixel && nearness > 0) {
            const QSizeF size = QSizeF(m_widths[i], labelHeight) * unitPx
                                * (sign.kind == Sign::Kind::Landmark ? 1 : rideScale);
            label.box = {QPointF(pixel->x - size.width() / 2, pixel->y - size.height()), size};
            const double gapPx = std::min({label.box.left(), label.box.top(),
                                           view.sizePx.width() - label.box.right(),
                                           view.sizePx.height() - label.box.bottom()});
            double presence = nearness * osm::smoothstep(0, 5 * labelFadeGap * unitPx, gapPx);
            for (std::size_t other = 0; other < i; ++other) {
                const double closeness =
                    osm::smoothstep(2 * labelFadeGap * unitPx, 0,
                                    gapBetween(label.box, items()[qsizetype(other)]->box));
                presence *= 1 - closeness * std::min(1.0, presences[other] / 0.3);
            }
            // From high above, a name belongs to a place on the map, whatever ridge is before it.
            const double hiding = sign.kind == Sign::Kind::Landmark
                                      ? 1
                                      : osm::smoothstep(600, 200, view.eye.z - view.target.z);
            presences[i] =
                presence > 0
                    ? presence
                          * (hiding > 0 ? osm::mix(1.0, clearShare(obstacles, view, top), hiding)
                                        : 1)
                    : 0;
            label.opacity = osm::smoothstep(0.3, 1, presences[i]);
        }
        if (label.opacity > 0 || before > 0)
            emit label.changed();
    }
}

} // namespace app
