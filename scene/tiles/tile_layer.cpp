#include "scene/tiles/tile_layer.h"

#include "scene/tiles/tile_resources.h"
#include "scene/tiles/tile_store.h"

namespace scene {
namespace {

QVector4D windowOfTile(TileId tile, TileId source)
{
    const int count = 1 << (tile.zoom - source.zoom);
    return QVector4D(tile.x % count, tile.y % count, 1, 1) / count;
}

} // namespace

TileLayer::TileLayer(QObject *parent, const osm::FetchLimits &limits)
    : QAbstractListModel(parent), m_fetchLimits(limits)
{
}

TileLayer::~TileLayer() = default;

void TileLayer::configure(const TileSettings &settings)
{
    if (settings == m_settings)
        return;
    const auto storeKey = [](const TileSettings &of) {
        return std::tie(of.urlTemplate, of.cacheSize, of.isOffscreen);
    };
    if (storeKey(settings) != storeKey(m_settings)) {
        m_store.reset();
        dressSlots();
    }
    m_settings = settings;
    m_upcoming.clear();
    if (!m_store && !settings.urlTemplate.isEmpty()) {
        m_store = std::make_unique<TileStore>(settings.urlTemplate, settings.cacheSize,
                                              settings.isOffscreen, m_fetchLimits);
        connect(m_store.get(), &TileStore::changed, this, [this] {
            dressSlots();
            emit changed();
        });
        connect(m_store.get(), &TileStore::stopped, this, [this](const QString &reason) {
            emit stopped(reason);
            emit changed();
        });
    }
    refresh();
}

void TileLayer::setLand(const osm::Projection &projection, const osm::Terrain &terrain)
{
    m_selector.emplace(TileLand{projection, terrain});
    m_upcoming.clear();
    for (Slot &slot : m_slots)
        slot.tile.reset();
    refresh();
}

void TileLayer::setView(const View &view, double coveredM)
{
    const bool isCoveredAlike = std::exchange(m_coveredM, coveredM) == coveredM;
    if ((std::exchange(m_view, view) == view && isCoveredAlike) || !m_selector
        || view.sizePx.isEmpty())
        return;
    TileSelection selection = m_selector->select(view, limitsFor(view));
    if (selection != m_selection) {
        m_selection = std::move(selection);
        showSelection();
    }
}

void TileLayer::prefetch(const std::vector<View> &upcoming)
{
    if (!m_settings.mayPrefetch || !m_store || !m_selector)
        return;
    m_upcoming.clear();
    std::set<TileId> listed;
    for (const View &view : upcoming) {
        for (const TileId tile : m_selector->select(view, limitsFor(view)).tiles) {
            if (listed.insert(tile).second)
                m_upcoming.push_back(tile);
        }
    }
    m_store->demand(m_selection, m_upcoming);
}

bool TileLayer::isComplete() const
{
    return !m_store || std::ranges::none_of(m_selection.tiles, [this](TileId tile) {
        return m_store->isAwaited(tile);
    });
}

TileCounters TileLayer::counters() const
{
    const int visible = int(m_selection.tiles.size());
    if (!m_store)
        return {visible};
    const auto hasFailed = [this](TileId tile) { return m_store->hasFailed(tile); };
    return {visible, m_store->loadedCount(), m_store->images().size(),
            m_store->images().evictions(),
            int(std::ranges::count_if(m_selection.tiles, hasFailed))};
}

int TileLayer::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_slots.size());
}

QVariant TileLayer::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Slot &slot = m_slots[index.row()];
    switch (role) {
    case ShownRole:
        return slot.isShown;
    case MeshRole:
        return QVariant::fromValue(slot.mesh.get());
    case ImageryRole:
        return QVariant::fromValue(slot.imagery);
    case OriginRole:
        return slot.origin;
    case WindowRole:
        return slot.window;
    default:
        return {};
    }
}

QHash<int, QByteArray> TileLayer::roleNames() const
{
    return {{ShownRole, "shown"},
            {MeshRole, "mesh"},
            {ImageryRole, "imagery"},
            {OriginRole, "origin"},
            {WindowRole, "window"}};
}

SelectionLimits TileLayer::limitsFor(const View &view) const
{
    const double pictureScale =
        std::sqrt(double(view.sizePx.width()) * view.sizePx.height() / (1280 * 720));
    SelectionLimits limits{m_settings.distanceM * view.horizonScale(), m_settings.sharpness,
                           int(std::clamp(64 * pictureScale, 48.0, 192.0))};
    limits.coveredM = m_coveredM;
    if (m_store) // a quarter of the cache is left for stand-ins
        limits.maxTiles =
            std::min(limits.maxTiles, m_settings.cacheSize - m_settings.cacheSize / 4);
    else if (m_selector->land().terrain.isFlat())
        limits.sharpness /= 8; // there is neither a picture nor a shape to refine
    return limits;
}

void TileLayer::refresh()
{
    if (!m_selector || !m_view || m_view->sizePx.isEmpty())
        return;
    m_selection = m_selector->select(*m_view, limitsFor(*m_view));
    showSelection();
}

void TileLayer::showSelection()
{
    if (m_store)
        m_store->demand(m_selection, m_upcoming);
    assignSlots();
    dressSlots();
    emit changed();
}

/// Gives each chosen tile a slot that holds its mesh.
void TileLayer::assignSlots()
{
    std::set<TileId> unplaced(m_selection.tiles.begin(), m_selection.tiles.end());
    std::vector<Slot *> free;
    if (const int count = int(unplaced.size()); count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        while (rowCount() < count)
            m_slots.push_back({std::make_unique<QQuick3DGeometry>()});
        endInsertRows();
    }
    for (Slot &slot : m_slots) {
        if (!slot.tile || unplaced.erase(*slot.tile) == 0)
            free.push_back(&slot);
    }
    auto next = free.begin();
    for (const TileId tile : unplaced) {
        Slot &slot = **next++;
        slot.tile = tile;
        const TileMesh mesh = meshTile(m_selector->land(), tile);
        fillTileGeometry(*slot.mesh, mesh);
        slot.origin = {float(mesh.origin.x), 0, float(-mesh.origin.y)};
        const QModelIndex row = index(int(&slot - m_slots.data()));
        emit dataChanged(row, row, {OriginRole});
    }
}

/// Shows the chosen slots with the best image at hand, and destroys the textures that none uses.
void TileLayer::dressSlots()
{
    const std::set<TileId> chosen(m_selection.tiles.begin(), m_selection.tiles.end());
    Textures earlier = std::exchange(m_textures, {});
    for (int row = 0; row < rowCount(); ++row) {
        Slot &slot = m_slots[row];
        const auto before = std::tuple(slot.isShown, slot.imagery, slot.window);
        slot.isShown = slot.tile && chosen.contains(*slot.tile);
        slot.imagery = nullptr;
        if (const auto source =
                slot.isShown && m_store ? m_store->sourceOf(*slot.tile) : std::nullopt) {
            m_textures.insert(earlier.extract(*source));
            auto &texture = m_textures[*source];
            if (!texture)
                texture = makeTileTexture(m_store->images().at(*source));
            else if (texture.get() != std::get<1>(before))
                // Quick 3D forgets the pixels of a texture that passes from one slot to another.
                texture->setTextureData(texture->textureData());
            slot.imagery = texture.get();
            slot.window = windowOfTile(*slot.tile, *source);
        }
        if (before != std::tuple(slot.isShown, slot.imagery, slot.window))
            emit dataChanged(index(row), index(row), {ShownRole, ImageryRole, WindowRole});
    }
}

} // namespace scene
