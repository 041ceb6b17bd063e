#include "app/export/gltf/window_sheets.h"

#include <QPainter>
#include <QPainterPath>

namespace app {
namespace {

using scene::Opening;

constexpr int slotPx = 128;
constexpr int sheetPx = 2048;
constexpr int slotsPerRow = sheetPx / slotPx;
constexpr int slotsPerSheet = slotsPerRow * slotsPerRow;
constexpr QRgb trimColor = 0xffcdc8bd;
constexpr double sillDepthM = 0.08;

// All is drawn in meters from the opening's foot, with y up.

double shutterWidthM(const Opening &opening, const osm::FacadeVariant &style)
{
    return style.hasShutters && opening.kind <= Opening::Kind::GableWindow ? opening.halfWidthM : 0;
}

QRectF extentOf(const Opening &opening, const osm::FacadeVariant &style)
{
    const bool isShop = opening.kind == Opening::Kind::ShopWindow;
    const double halfM =
        opening.halfWidthM
        + (isShop ? 0.25 : std::max(style.surroundM + 0.05, shutterWidthM(opening, style)));
    return {QPointF(-halfM, opening.sillM - std::max(style.surroundM, sillDepthM)),
            QPointF(halfM, opening.headM + (isShop ? 0.6 : style.surroundM))};
}

/// From meters to the pixels of a slot, with a margin against its neighbors.
QTransform transformOf(const QRectF &extent, int slot)
{
    constexpr int marginPx = 4;
    const int column = slot % slotsPerRow;
    const int row = slot % slotsPerSheet / slotsPerRow;
    return QTransform::fromTranslate(column * slotPx + marginPx, (row + 1) * slotPx - marginPx)
        .scale((slotPx - 2 * marginPx) / extent.width(), -(slotPx - 2 * marginPx) / extent.height())
        .translate(-extent.left(), -extent.top());
}

QPainterPath outlineOf(const Opening &opening, osm::Arch arch, double grownM)
{
    const double halfM = opening.halfWidthM + grownM;
    const double headM = opening.headM + grownM;
    const double riseM = std::min(halfM * std::array{0.0, 0.25, 1.0, 1.7}[std::size_t(arch)],
                                  0.6 * (opening.headM - opening.sillM));
    const double shoulderM = headM - riseM * (arch == osm::Arch::Pointed ? 0.4 : 0);
    QPainterPath path({halfM, opening.sillM - grownM});
    path.lineTo(halfM, headM - riseM);
    path.quadTo(halfM, shoulderM, 0, headM);
    path.quadTo(-halfM, shoulderM, -halfM, headM - riseM);
    path.lineTo(-halfM, opening.sillM - grownM);
    path.closeSubpath();
    return path;
}

osm::Arch archOf(const Opening &opening, const osm::FacadeVariant &style)
{
    return opening.kind == Opening::Kind::ShopWindow || opening.kind == Opening::Kind::GableWindow
               ? osm::Arch::None
               : style.arch;
}

/// The surround, the sill and the shutters, or a shop's fascia.
void drawDressing(QPainter &painter, const Opening &opening, const osm::FacadeVariant &style)
{
    const QColor paint = QColor(style.paintColor).lighter(120);
    if (opening.kind == Opening::Kind::ShopWindow)
        return painter.fillRect(QRectF(-opening.halfWidthM - 0.25, opening.headM + 0.08,
                                       2 * opening.halfWidthM + 0.5, 0.52),
                                paint);

    const double ledgeM = opening.halfWidthM + style.surroundM + 0.05;
    painter.fillPath(outlineOf(opening, archOf(opening, style), style.surroundM),
                     QColor(trimColor));
    painter.fillRect(QRectF(-ledgeM, opening.sillM - sillDepthM, 2 * ledgeM, sillDepthM),
                     QColor(trimColor));
    const double shutterM = shutterWidthM(opening, style);
    for (const double leftM : {-opening.halfWidthM - shutterM, opening.halfWidthM}) {
        painter.fillRect(QRectF(leftM, opening.sillM, shutterM, opening.headM - opening.sillM),
                         paint);
        for (int slat = 1; shutterM > 0 && opening.sillM + 0.1 * slat < opening.headM - 0.05;
             ++slat)
            painter.fillRect(
                QRectF(leftM + 0.06, opening.sillM + 0.1 * slat, shutterM - 0.12, 0.035),
                paint.darker(160));
    }
}

/// Its frame, with panes or with a door's panels.
void drawFilling(QPainter &painter, const Opening &opening, const osm::FacadeVariant &style)
{
    constexpr double frameM = 0.065;
    const bool isDoor = opening.kind == Opening::Kind::Door;
    const bool isShop = opening.kind == Opening::Kind::ShopWindow;
    const QColor paint(style.paintColor);
    const QColor joinery = isDoor                          ? paint.lighter(115)
                           : isShop || style.hasDarkFrames ? paint.darker(140)
                                                           : QColor(0xdcd8ce);
    const osm::Arch arch = archOf(opening, style);
    painter.fillPath(outlineOf(opening, arch, 0), joinery);

    QLinearGradient glass(0, opening.sillM, 0, opening.headM);
    glass.setStops({{0, isDoor ? paint.darker(115) : QColor(0x262c33)},
                    {0.74, isDoor ? paint : QColor(0x3a4650)},
                    {0.76, QColor(0x3a4650)},
                    {1, QColor(0x2b333b)}});
    painter.setClipPath(outlineOf(opening, arch, -frameM));
    painter.fillPath(painter.clipPath(), glass);

    const int across = isDoor   ? int(std::ceil(2 * opening.halfWidthM / 1.15))
                       : isShop ? 1
                                : style.panesAcross;
    const int high = isDoor ? 4 : isShop ? 1 : style.panesHigh;
    const double barM = high > 2 && !isDoor ? 0.035 : 0.07;
    const double heightM = opening.headM - opening.sillM;
    for (int i = 1; i < across; ++i)
        painter.fillRect(QRectF(opening.halfWidthM * (2.0 * i / across - 1) - barM / 2,
                                opening.sillM, barM, heightM),
                         joinery);
    // Of two rows of panes, the upper is a transom light.
    for (int i = 1; i < high; ++i)
        painter.fillRect(
            QRectF(-opening.halfWidthM,
                   opening.sillM + heightM * (high == 2 ? 0.7 : double(i) / high) - barM / 2,
                   2 * opening.halfWidthM, barM),
            joinery);
}

} // namespace

void WindowSheets::addOpenings(const scene::WallRun &run, const osm::Volume &volume,
                               osm::Vec2 origin, std::map<int, scene::Mesh> &bySheet)
{
    constexpr double beforeWallM = 0.04;
    scene::Facade usual{volume.family, volume.variant};
    usual.bayM = usual.style().bayM;
    usual.storeyM = usual.style().storeyM;
    for (const auto &[opening, foot, outward] : openingsOf(run, volume)) {
        const int slot = slotOf(usual, opening.kind);
        scene::Mesh &mesh = bySheet[slot / slotsPerSheet];
        mesh.origin = origin;

        // The picture is stretched from the usual opening to this one, and kept within its bay.
        const Opening drawn = Opening::of(opening.kind, usual);
        const QRectF extent = extentOf(drawn, usual.style());
        const double widening = opening.halfWidthM / drawn.halfWidthM;
        const double heightening = (opening.headM - opening.sillM) / (drawn.headM - drawn.sillM);
        const double halfM = std::min(extent.right(), run.facade.bayM / 2 / widening);
        const QTransform toSheet = transformOf(extent, slot);
        const auto first = std::uint32_t(mesh.vertices.size());
        for (const QPointF corner : {QPointF(-halfM, extent.top()),
                                     {halfM, extent.top()},
                                     {halfM, extent.bottom()},
                                     {-halfM, extent.bottom()}}) {
            const QPointF uv = toSheet.map(corner) / sheetPx;
            mesh.addVertex(
                foot
                    + atHeight(outward * beforeWallM + leftOf(outward) * (corner.x() * widening),
                               opening.sillM + (corner.y() - drawn.sillM) * heightening),
                atHeight(outward, 0), {}, {uv.x(), uv.y()});
        }
        mesh.addTriangle(first, first + 1, first + 2);
        mesh.addTriangle(first, first + 2, first + 3);
    }
}

int WindowSheets::slotOf(const scene::Facade &usual, Opening::Kind kind)
{
    const auto [entry, isNew] = m_slots.try_emplace({&usual.style(), kind}, int(m_slots.size()));
    const int slot = entry->second;
    if (!isNew)
        return slot;
    if (slot % slotsPerSheet == 0)
        m_sheets.emplace_back(sheetPx, sheetPx, QImage::Format_ARGB32).fill(trimColor & RGB_MASK);
    const Opening opening = Opening::of(kind, usual);
    QPainter painter(&m_sheets.back());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transformOf(extentOf(opening, usual.style()), slot));
    drawDressing(painter, opening, usual.style());
    drawFilling(painter, opening, usual.style());
    return slot;
}

} // namespace app
