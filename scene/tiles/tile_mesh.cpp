#include "scene/tiles/tile_mesh.h"

#include <bit>

namespace scene {
namespace {

int cellsAcrossTile(const TileLand &land, double widthM)
{
    const auto cellsOf = [&](double cellM, int most) {
        return std::min(int(std::bit_ceil(unsigned(std::ceil(widthM / cellM)))), most);
    };
    if (land.terrain.isFlat())
        return cellsOf(500, 16); // only to follow the projection's curve
    return cellsOf(3, 32);
}

void addTileVertex(TileMesh &mesh, const Vec3 &position, const std::array<float, 3> &normal,
                   const std::array<float, 2> &uv)
{
    mesh.vertices.push_back({toRenderAxes(position), normal, uv});
    mesh.bounds.add(position);
}

/// The corners run counterclockwise.
void addTileQuad(TileMesh &mesh, int a, int b, int c, int d)
{
    for (const int corner : {a, b, c, a, c, d})
        mesh.indices.push_back(std::uint16_t(corner));
}

void addTileSurface(TileMesh &mesh, const TileLand &land, TileId tile)
{
    // One more ring of samples than of vertices, so that neighbors agree on their edge's normals.
    const int cells = mesh.cells;
    const int side = cells + 3;
    std::vector<Vec3> samples;
    samples.reserve(side * side);
    for (int row = -1; row <= cells + 1; ++row) {
        for (int column = -1; column <= cells + 1; ++column) {
            const Vec2 point = land.pointOf(tile, Vec2{double(column), double(row)} / cells);
            samples.push_back(atHeight(point - mesh.origin, land.terrain.heightAt(point)));
        }
    }
    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) {
            const int at = (row + 1) * side + column + 1;
            const Vec3 eastward = samples[at + 1] - samples[at - 1];
            const Vec3 northward = samples[at - side] - samples[at + side];
            addTileVertex(mesh, samples[at], toRenderAxes(normalized(cross(eastward, northward))),
                          {float(column) / cells, float(row) / cells});
            if (const int here = row * (cells + 1) + column; row < cells && column < cells)
                addTileQuad(mesh, here, here + cells + 1, here + cells + 2, here + 1);
        }
    }
}

/// The surface's outermost vertices, counterclockwise from the northwest corner.
std::vector<int> tileEdgeOf(int cells)
{
    std::vector<int> edge;
    int at = 0;
    for (const int step : {cells + 1, 1, -(cells + 1), -1}) {
        for (int i = 0; i < cells; ++i, at += step)
            edge.push_back(at);
    }
    return edge;
}

/// The skirt flares a little, under the neighbors, so that it closes gaps seen from above too.
void addTileSkirt(TileMesh &mesh, double depthM)
{
    constexpr double flare = 0.004;
    const Vec2 center = (mesh.bounds.min.xy() + mesh.bounds.max.xy()) / 2;
    const std::vector<int> edge = tileEdgeOf(mesh.cells);
    const int count = int(edge.size());
    const int hem = int(mesh.vertices.size());
    for (int i = 0; i < count; ++i) {
        const TileVertex top = mesh.vertices[edge[i]];
        const Vec3 position = fromRenderAxes(top.position);
        addTileVertex(mesh, position + atHeight((position.xy() - center) * flare, -depthM),
                      top.normal, top.uv);
        const int next = (i + 1) % count;
        addTileQuad(mesh, edge[i], hem + i, hem + next, edge[next]);
    }
}

} // namespace

TileMesh meshTile(const TileLand &land, TileId tile)
{
    const double widthM = land.widthM(tile);
    TileMesh mesh{.cells = cellsAcrossTile(land, widthM)};
    const Vec2 middle = land.pointOf(tile, {0.5, 0.5});
    mesh.origin = {std::round(middle.x), std::round(middle.y)};
    addTileSurface(mesh, land, tile);
    addTileSkirt(mesh, widthM * (land.terrain.isFlat() ? 0.002 : 0.125));
    return mesh;
}

} // namespace scene
