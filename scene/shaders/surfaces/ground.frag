// As GroundPattern.
const float grass = 1.0;
const float asphalt = 2.0;
const float setts = 3.0;
const float slabs = 4.0;
const float gravel = 5.0;
const float sleepers = 6.0;
const float rows = 7.0;

// What shows only from nearby: blades and dry patches, repairs and cracks, and the lie of stones.
void addGrain(inout Surface surface, float pattern, vec2 at, float blurM, float strength)
{
    vec4 fine = noiseAt(at.yx, 3.7, blurM);
    // Two scales, turned against each other, never fall into step.
    vec4 broad = 0.7 * (noiseAt(place.xz, 83.0, blurM) + noiseAt(at, 137.0, blurM));
    vec3 factor = vec3(1.0 + dot(broad, vec4(0.2, 0.2, 0.1, 0.0)) + dot(fine, vec4(0.0, 0.04, 0.1, 0.26)));
    if (surface.roughness == 1.0) {
        float dry = smoothstep(0.02, 0.3, broad.g + 0.5 * broad.b + 0.4 * fine.g);
        factor = (factor + dot(fine, vec4(0.0, 0.2, 0.4, 0.5))) * mix(vec3(0.94, 0.98, 0.96), vec3(1.16, 1.06, 0.9), dry);
        surface.normal = normalize(surface.normal + 0.5 * strength * vec3(fine.b, 0.0, fine.a));
    } else if (pattern == asphalt) {
        vec4 plates = cellsAt(at + 0.9 * broad.ba, 2.3, blurM);
        float crack = (1.0 - smoothstep(-0.36, -0.27, plates.r)) * smoothstep(0.08, 0.22, broad.r + 0.3 * broad.g);
        factor *= (1.0 - 0.28 * crack) * (1.0 - 0.12 * smoothstep(0.17, 0.19, broad.g));
        surface.roughness = 0.72;
    }
    surface.albedo *= mix(vec3(1.0), factor, strength);
}

// vKind: the GroundPattern, and whether it is in a tunnel.
Surface describeSurface(vec3 toEye, float distanceM)
{
    float pattern = floor(vKind.x + 0.5);
    const mat2 turn = mat2(0.8, -0.6, 0.6, 0.8);
    vec2 at = turn * place.xz;
    vec2 blur = max(fwidth(turn * vPosition.xz), 0.003);
    float lineBlur = max(fwidth(vUv.y), 0.003);
    bool isGreen = vColor.g > 1.08 * vColor.r || pattern == grass || pattern == rows;
    Surface surface = matte(vColor, normalize(vNormal), 0.0);
    if (isGreen || pattern == gravel)
        surface.albedo = landTone(vColor, distanceM);
    surface.roughness = isGreen ? 1.0 : 0.9;
    surface.outdoors = pattern == asphalt ? 0.36 : pattern == setts || pattern == slabs ? 0.66 : 1.0;
    if (pattern == rows) {
        // Drills, the swaths of a harvester, and the tracks of a tractor.
        float soil = max(0.75 * lines(vUv.y / 0.9, 0.38, lineBlur / 0.9), lines(vUv.y / 15.3, 0.05, lineBlur / 15.3));
        surface.albedo = mix(surface.albedo * (1.2 - 0.14 * lines(vUv.y / 10.2, 0.5, lineBlur / 10.2)), vec3(0.16, 0.12, 0.07), 0.75 * soil);
    }
    float strength = 1.0 - smoothstep(isRich ? 60.0 : 35.0, isRich ? 400.0 : 110.0, distanceM);
    if (strength > 0.0) {
        float blurM = sqrt(blur.x * blur.y);
        float factor = 1.0;
        // A software renderer pays dearly for each lookup, and paving has a pattern without it.
        if (isRich || (pattern != setts && pattern != slabs))
            factor += dot(noiseAt(at, 19.0, blurM), isGreen ? vec4(0.25, 0.3, 0.3, 0.35)
                                                           : pattern >= gravel ? vec4(0.15, 0.12, 0.15, 0.45)
                                                                               : vec4(0.2, 0.1, 0.05, 0.12));
        if (pattern == setts || pattern == slabs) {
            vec2 block = pattern == setts ? vec2(0.22, 0.15) : vec2(0.75, 0.5);
            factor *= bond(at / block, blur / block, 0.011 / block, pattern == setts ? -0.5 : -0.32, pattern == setts ? 0.36 : 0.14);
            if (isRich)
                surface.normal.xz += bevels(at / block, blur / block, 0.011 / block) * turn * (pattern == setts ? 0.35 : 0.1);
        } else if (pattern == sleepers) {
            factor *= 1.0 - 0.5 * lines(vUv.y / 0.65, 0.38, lineBlur / 0.65) * step(abs(vUv.x), 1.25);
        }
        surface.albedo *= mix(1.0, factor, strength);
        if (isRich)
            addGrain(surface, pattern, at, blurM, strength);
    }
    return vKind.y > 0.5 ? litFromWithin(surface, 0.6) : surface;
}
