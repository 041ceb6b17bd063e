// A factor on a wall's color, and how its surface leans there.
struct Grain {
    vec3 factor;
    vec2 lean;
};

Grain blocks(Bay bay, vec2 sizeM, float jointM, float jointShade, float variety)
{
    vec2 at = bay.meters / sizeM;
    vec2 blur = bay.blur / sizeM;
    return Grain(vec3(bond(at, blur, jointM / sizeM, jointShade, variety)), isRich ? 0.4 * bevels(at, blur, jointM / sizeM) : vec2(0.0));
}

// Boards, ribs or the grooves of a rusticated floor, along one axis.
Grain grooves(Bay bay, vec2 axis, float pitchM, float width)
{
    float at = dot(bay.meters, axis) / pitchM;
    float blur = dot(bay.blur, axis) / pitchM;
    float lean = isRich ? lines(at + width, width, blur) - lines(at - width, width, blur) : 0.0;
    return Grain(vec3(1.04 - 0.36 * lines(at, width, blur)), axis * (0.5 * lean));
}

Grain grainOf(Bay bay, bool isRough)
{
    float material = bay.storey < 0.0 ? stone : bay.material;
    if (material == stone && isRich && isRough) {
        vec4 cells = cellsAt(bay.meters * vec2(1.0, 1.7), 0.42, max(bay.blur.x, bay.blur.y));
        return Grain(0.85 * rubble(cells), 0.8 * cells.gb);
    }
    if (material == wood || material == metal || (bay.isRusticated && material != brick)) {
        bool isLevel = bay.isRusticated || (material == wood && vPaint.g > vPaint.r);
        return grooves(bay, isLevel ? vec2(0.0, 1.0) : vec2(1.0, 0.0), bay.isRusticated ? 0.46 : 0.19, bay.isRusticated ? 0.08 : 0.14);
    }
    if (material == plaster)
        return Grain(vec3(1.0), vec2(0.0));
    vec2 sizeM = material == brick ? vec2(0.25, 0.078) : material == stone ? vec2(0.95, 0.42) : vec2(2.0 * vSize.x, vSize.y);
    return blocks(bay, sizeM, material == concrete ? 0.014 : 0.007, material == brick ? 0.45 : -0.4, material == brick ? 0.42 : 0.17);
}

// Blotches all over, streaks under the sills and the eaves, and splashes from the street.
void weatherWall(inout Grain grain, Bay bay)
{
    vec2 onWall = bay.meters + 3.7 * floor(vKind.x + 0.5);
    float blurM = max(bay.blur.x, bay.blur.y);
    vec4 blotches = noiseAt(onWall, 29.0, blurM);
    vec4 streaks = noiseAt(onWall * vec2(1.0, 0.07), 7.3, blurM);
    vec4 grit = noiseAt(onWall, 2.9, blurM);
    float underSill = band(bay.at.x, -bay.opening.halfWidth - 0.15, bay.opening.halfWidth + 0.15, 0.25) * step(0.0, bay.opening.halfWidth)
                      * smoothstep(-0.1, bay.opening.sill, bay.at.y) * step(bay.at.y, bay.opening.sill);
    float runoff = 0.16 + 0.6 * underSill + 0.6 * (1.0 - smoothstep(0.0, 2.2, abs(vSize.y * vSize.w - bay.meters.y)));
    float splashes = 1.0 - smoothstep(0.2, 1.5, abs(bay.meters.y) + 1.6 * blotches.b);
    float dirt = runoff * smoothstep(-0.15, 0.35, streaks.g + 0.6 * streaks.b + blotches.g) + 0.5 * splashes;
    float age = 0.25 + 0.35 * hash(vec2(floor(vKind.x + 0.5), floor(vSize.z + 0.5)));
    grain.factor *= (1.0 + dot(blotches, vec4(0.16, 0.13, 0.08, 0.03)) * (bay.material == plaster ? 1.0 : 2.0) + 0.07 * grit.a) * (1.0 - age * dirt * vec3(0.85, 0.88, 0.92));
    grain.lean += 0.12 * grit.ab;
}

