#include "app/export/gltf/lift_layers.h"

#include "osm/geometry/box_index.h"
#include <bit>
#include <bitset>
#include <numeric>

namespace app {
namespace {

/// For each vertex, the first of those that triangles join it to.
std::vector<std::uint32_t> patchesOf(const scene::Mesh &mesh)
{
    std::vector<std::uint32_t> firsts(mesh.vertices.size());
    std::iota(firsts.begin(), firsts.end(), 0);
    const auto firstOf = [&](std::uint32_t vertex) {
        while (firsts[vertex] != vertex)
            vertex = firsts[vertex] = firsts[firsts[vertex]];
        return vertex;
    };
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto [low, high] =
            std::minmax({firstOf(mesh.indices[i]), firstOf(mesh.indices[i - i % 3])});
        firsts[high] = low;
    }
    for (std::uint32_t vertex = 0; vertex < firsts.size(); ++vertex)
        firsts[vertex] = firstOf(vertex);
    return firsts;
}

} // namespace

void liftLayers(scene::Mesh &mesh)
{
    constexpr float layerGapM = 0.004F;
    constexpr std::size_t steps = 24;
    const std::vector<std::uint32_t> patches = patchesOf(mesh);
    std::vector<std::uint32_t> firsts;
    std::vector<osm::Box> bounds;
    std::vector<std::size_t> numbers(patches.size());
    for (std::uint32_t i = 0; i < patches.size(); ++i) {
        numbers[i] = patches[i] == i ? firsts.size() : numbers[patches[i]];
        if (patches[i] == i) {
            firsts.push_back(i);
            bounds.emplace_back();
        }
        bounds[numbers[i]].add(mesh.positionOf(mesh.vertices[i]).xy());
    }

    // Each patch takes the lowest step that no earlier one near it has.
    const auto layerOf = [&](std::size_t patch) {
        return mesh.vertices[firsts[patch]].paint.detail[0];
    };
    const osm::BoxIndex index(bounds);
    std::vector<std::size_t> stepOf(firsts.size());
    for (std::size_t patch = 0; patch < firsts.size(); ++patch) {
        std::bitset<steps> taken;
        for (const std::uint32_t other : index.touching(bounds[patch])) {
            if (other < patch && layerOf(other) == layerOf(patch))
                taken.set(stepOf[other]);
        }
        stepOf[patch] = taken.all() ? patch % steps : std::countr_one(taken.to_ulong());
    }
    for (std::size_t i = 0; scene::Vertex & vertex : mesh.vertices)
        vertex.position[1] +=
            layerGapM * (vertex.paint.detail[0] + float(stepOf[numbers[i++]]) / steps);
}

} // namespace app
