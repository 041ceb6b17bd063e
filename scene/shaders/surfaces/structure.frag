// vKind.x is the StructurePattern.
Surface describeSurface(vec3 toEye, float distanceM)
{
    float pattern = floor(vKind.x + 0.5);
    vec3 normal = normalize(vNormal);
    float picketBlur = fwidth(vUv.x) / 0.17;
    if (pattern == 3.0) {
        keepToCutOut();
        vec4 crowns = texture(noiseMap, place.xz / 1100.0) - 0.5;
        Surface wood = matte(vColor * (0.78 + dot(crowns, vec4(0.3, 0.45, 0.7, 0.5))), normalize(normal + 1.4 * crowns.bga * vec3(1.0, 0.0, 1.0)), 99.0);
        if (isRich) {
            // Single trees, for as far as they can be told apart.
            vec4 cells = cellsAt(place.xz, 11.0, 1.5 * distanceM / focalLengthPx);
            wood.albedo *= 1.0 + 1.3 * cells.r + 0.7 * cells.a;
            wood.normal = normalize(wood.normal + 2.0 * vec3(cells.g, 0.0, cells.b));
        }
        float shedding = smoothstep(-0.15, 0.15, crowns.g + 0.5 * crowns.b) * (1.0 - smoothstep(0.3, 0.7, place.y / mountainLinesM.x));
        wood.albedo = mix(wood.albedo, wood.albedo.g * mix(vec3(1.0, 0.8, 0.6), vec3(2.0, 1.05, 0.2), season.x), 0.75 * shedding * season.y);
        wood.roughness = 1.0;
        wood.outdoors = 0.48;
        wood.shadowProbe.y += 20.0;
        return wood;
    }
    vec2 at = abs(normal.y) > 0.7 ? place.xz : vec2(abs(normal.x) > abs(normal.z) ? place.z : place.x, place.y);
    vec2 blur = max(fwidth(at), 0.004);
    vec4 noise = vec4(0.0);
    if (isRich || pattern == 2.0)
        noise = noiseAt(at, 11.0, max(blur.x, blur.y));
    float factor = 1.0 + dot(noise, pattern == 2.0 ? vec4(0.0, 0.5, 1.1, 0.7) : vec4(0.15, 0.1, 0.05, 0.05));
    if (pattern == 1.0)
        factor *= bond(at / vec2(1.1, 0.45), blur / vec2(1.1, 0.45), vec2(0.015, 0.035), -0.45, 0.2);
    if (pattern == 4.0 && picketBlur < 0.3) {
        bool isRail = abs(abs(vUv.y - 0.45) - 0.22) < 0.04;
        if (!isRail && abs(fract(vUv.x / 0.17) - 0.5) > min(0.3, 5.0 * vUv.y))
            discard;
    } else if (pattern == 4.0) {
        factor *= 0.75;
    }
    Surface surface = matte(vColor * factor, normal, 3.0);
    if (pattern == 6.0)
        surface.albedo *= 0.8 * rubble(cellsAt(at * vec2(1.0, 1.5), 0.5, max(blur.x, blur.y)));
    if (pattern == 2.0) {
        surface.roughness = 1.0;
        if (isRich) {
            vec4 leaves = cellsAt(at, 0.11, max(blur.x, blur.y));
            surface.albedo *= 1.0 + leaves.r + 0.7 * leaves.a;
            surface.normal = normalize(normal + 1.2 * leaves.gbg);
        }
    }
    if (pattern == 5.0)
        surface = litFromWithin(surface, 1.0 - 0.25 * lines(at.x / 4.0, 0.03, blur.x / 4.0));
    surface.shadowProbe.y += 0.8;
    return surface;
}
