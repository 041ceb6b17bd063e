const vec3 trimColor = vec3(0.8, 0.77, 0.7);
const vec3 roomColor = vec3(0.035, 0.055, 0.085);
const vec3 roomLight = vec3(1.0, 0.6, 0.24);

// One opening in the wall, in meters from the bottom middle of its bay.
struct Opening {
    float halfWidth;
    float sill;
    float head;
    float arch;
};

float coverage(Opening opening, vec2 at, float grownM, vec2 blur)
{
    float across = min(abs(at.x) / max(opening.halfWidth, 0.01), 1.0);
    float head = opening.head - opening.arch * opening.halfWidth * (1.0 - sqrt(1.0 - across * across));
    float halfWidth = max(opening.halfWidth + grownM, 0.0);
    return band(at.x, -halfWidth, halfWidth, blur.x) * band(at.y, opening.sill - grownM, head + grownM, blur.y);
}

// The grain of each WallMaterial, as a factor on the color.
float grain(float material, vec2 meters, vec2 blur, bool isRusticated)
{
    if (material == 3.0 || material == 5.0)
        return 1.04 - 0.3 * lines(meters.x / 0.22, 0.14, blur.x / 0.22);
    if (material == 0.0)
        return isRusticated ? 1.0 - 0.3 * lines(meters.y / 0.48, 0.09, blur.y / 0.48) : 1.0;
    vec2 block = material == 1.0 ? vec2(0.36, 0.13) : material == 2.0 ? vec2(1.1, 0.48) : vec2(2.9, 1.5);
    return bond(meters / block, blur / block, 0.011 / block, material == 1.0 ? 0.45 : -0.4,
                material == 1.0 ? 0.3 : 0.12);
}

// Doors and shop signs.
vec3 accentColor(float pick)
{
    return pick < 0.25 ? vec3(0.025, 0.075, 0.05)
         : pick < 0.5  ? vec3(0.17, 0.03, 0.025)
         : pick < 0.72 ? vec3(0.025, 0.05, 0.11) : vec3(0.1, 0.055, 0.028);
}

Surface describeSurface(vec3 toEye, float distanceM)
{
    vec4 kind = floor(vKind + 0.5);
    vec2 counts = floor(vSize.zw + 0.5);
    vec2 meters = vUv * vSize.xy;
    vec2 blur = max(fwidth(meters), 0.004);
    vec2 cell = floor(vUv);
    vec2 at = (vUv - cell - vec2(0.5, 0.0)) * vSize.xy;
    vec3 normal = normalize(vNormal);
    float eavesM = counts.y * vSize.y;
    bool isGlass = kind.y == 6.0;
    bool isOrnate = !isGlass && (kind.x == 1.0 || kind.x == 3.0 || kind.x >= 6.0);
    bool isGroundFloor = cell.y == 0.0;
    bool isShop = isGroundFloor && kind.z >= 2.0 && vSize.x > 1.5 && vSize.y > 2.4;
    bool isDoor = isGroundFloor && mod(kind.z, 2.0) == 1.0 && cell.x == floor(0.5 * counts.x) && vSize.x > 1.5;
    float chance = hash(cell + vec2(kind.w + 7.0 * counts.x, 3.0 * kind.w));

    Opening opening = Opening(vWindow.x, vWindow.y, vWindow.z, floor(vWindow.w + 0.5));
    if (isShop)
        opening = Opening(0.5 * vSize.x - 0.22, isDoor ? 0.08 : 0.5, 0.74 * vSize.y, 0.0);
    else if (isDoor)
        opening = Opening(min(0.25 * vSize.x, 0.32 + 0.09 * vSize.y), 0.12, min(0.82 * vSize.y, 4.6), opening.arch);
    bool isGableWindow = cell.y == counts.y && kind.x == 0.0 && counts.x == 3.0 && cell.x == 1.0;
    if (isGableWindow)
        opening = Opening(min(opening.halfWidth, 0.42), 0.35, 1.3, 0.0);
    else if (cell.y < 0.0 || cell.y >= counts.y)
        opening.halfWidth = -1.0;

    // Plinth, cornice and the course above the ground floor. Downhill, a stone base goes on below.
    vec3 trim = kind.y == 3.0 ? trimColor : mix(vColor, trimColor, 0.5);
    vec3 wall = vColor * (cell.y < 0.0 || (isOrnate && isGroundFloor) ? 0.78 : 0.9);
    float plinth = band(meters.y, -0.5, 0.55, blur.y);
    float corniceM = isOrnate ? 0.45 : 0.16;
    float courses = band(meters.y, eavesM - corniceM, eavesM + 0.02, blur.y);
    float underCourses = band(meters.y, eavesM - 1.7 * corniceM, eavesM - corniceM, blur.y);
    if (isOrnate && counts.y > 2.0) {
        courses += band(meters.y, vSize.y - 0.05, vSize.y + 0.17, blur.y);
        underCourses += band(meters.y, vSize.y - 0.17, vSize.y - 0.05, blur.y);
    }

    float hole = coverage(opening, at, 0.0, blur);
    float glass = hole;
    vec3 inside = isGlass ? 0.25 * vColor : roomColor * (0.6 + 5.0 * chance * chance * chance);
    vec3 joinery = isShop || kind.x == 2.0 || kind.x == 4.0 ? vec3(0.05) : trimColor;
    float nearness = 1.0 - smoothstep(0.12, 0.3, min(blur.x, blur.y));
    if (nearness > 0.0 && !isGlass) {
        vec3 near = wall * grain(cell.y < 0.0 ? 2.0 : kind.y, meters, blur, isOrnate && isGroundFloor);
        near *= 0.93 + 0.14 * textureLod(noiseMap, meters / vec2(34.0, 90.0) + 0.13 * kind.w, 0.0).g;
        float surround = kind.x == 2.0 || kind.x == 4.0 ? 0.0 : 0.13;
        float ledge = band(at.x, -opening.halfWidth - 0.2, opening.halfWidth + 0.2, blur.x) * step(0.0, opening.halfWidth);
        near *= 1.0 - 0.4 * ledge * band(at.y, opening.sill - 0.25, opening.sill - 0.11, blur.y);
        near = mix(near, trim, max(coverage(opening, at, surround, blur),
                                   ledge * band(at.y, opening.sill - 0.11, opening.sill, blur.y)));
        if (kind.y == 3.0) // corner boards
            near = mix(near, trim, 1.0 - band(meters.x, 0.16, counts.x * vSize.x - 0.16, blur.x));
        wall = mix(wall, near, nearness);

        // The pane lies deeper than the wall, so it shifts with the view and bares the reveal.
        vec2 slant = vec2(dot(toEye.xz, vec2(normal.z, -normal.x)), toEye.y) / max(dot(toEye, normal), 0.25);
        vec2 deep = at - slant * 0.14;
        float bars = max(band(deep.x, -0.03, 0.03, blur.x) * float(!isShop || isDoor),
                         band(deep.y - mix(opening.sill, opening.head, 0.7), -0.03, 0.03, blur.y));
        glass *= mix(0.8, coverage(opening, deep, -0.07, blur) * (1.0 - bars), nearness);
        joinery = mix(0.55 * wall, joinery * 0.8, coverage(opening, deep, 0.0, blur));
    } else if (!isGlass) {
        glass *= 0.8;
        joinery *= 0.7;
    }

    wall = mix(wall * (1.0 - 0.32 * underCourses), trim, courses * float(!isGlass));
    wall = mix(wall, vec3(0.12) + 0.28 * vColor.g, plinth);
    if (isShop) {
        vec3 sign = accentColor(hash(vec2(floor(0.34 * cell.x), kind.w + counts.x)));
        wall = mix(wall, sign * 1.6, band(at.y, 0.77 * vSize.y, 0.94 * vSize.y, blur.y));
    } else if (isDoor) {
        joinery = accentColor(fract(kind.w * 0.173)) * (0.7 + 0.6 * glass);
        glass = 0.0;
    }

    // Windows smaller than a few pixels melt into one even tone.
    float melted = smoothstep(0.25, 0.6, max(blur.x / vSize.x, blur.y / vSize.y));
    float meanHole = max(2.0 * opening.halfWidth, 0.0) * (opening.head - opening.sill) / (vSize.x * vSize.y);
    hole = mix(hole, meanHole, melted);
    glass = mix(glass, 0.8 * meanHole, melted);

    Surface surface = matte(wall * (1.0 - hole) + joinery * (hole - glass) + inside * glass, normal, abs(meters.y));
    float grazing = 1.0 - max(dot(toEye, normal), 0.0);
    surface.mirror = glass * ((isGlass ? 0.28 : 0.05) + 0.1 * fract(7.0 * chance) + 0.3 * grazing * grazing * grazing);
    surface.mirror *= mix(isGlass ? 0.7 : 0.3, 1.6, smoothstep(0.25, -0.15, toEye.y)); // seen from above, it mirrors the street
    surface.roughness = mix(0.9, 0.3, glass);
    float lit = isShop ? 1.0 : mix(step(chance, 0.38 * night) * (0.45 + 4.0 * chance), 0.4, melted);
    surface.emission = roomLight * (glass * lit * (1.5 * night + (isShop ? 0.05 : 0.0)));
    return surface;
}
