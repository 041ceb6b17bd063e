// vKind.x is the RoofMaterial.
Surface describeSurface(vec3 toEye, float distanceM)
{
    float material = floor(vKind.x + 0.5);
    vec2 blur = max(fwidth(vUv), 0.004);
    vec2 weathering = isRich ? texture(noiseMap, place.xz / 71.0).gb - 0.5 : vec2(0.0);
    Surface surface = matte(vColor * (1.0 + dot(weathering, vec2(0.2, 0.1))), normalize(vNormal), 99.0);
    surface.shadowProbe = vPosition + vec3(0.0, 0.5, 0.0) + (surface.normal + keyDirection) * lightMapFrame.w;

    if (material == 1.0 || material == 2.0) {
        vec2 tile = vec2(0.3, 0.38);
        surface.albedo *= 1.06 - 0.32 * lines(vUv.y / tile.y, 0.2, blur.y / tile.y);
        if (blur.x < 0.2)
            surface.albedo *= bond(vUv / tile, blur / tile, vec2(0.06, 0.0), -0.25, 0.22);
        surface.roughness = material == 1.0 ? 0.8 : 0.6;
        if (isRich && material == 1.0) {
            float roll = sin(6.2832 * vUv.x / tile.x) * (1.0 - smoothstep(0.05, 0.13, blur.x));
            surface.normal = normalize(surface.normal + 0.5 * roll * normalize(vec3(vNormal.z, 0.001, -vNormal.x)));
        }
    } else if (material == 3.0) {
        surface.albedo *= 1.03 - 0.3 * lines(vUv.x / 0.7, 0.1, blur.x / 0.7);
        surface.roughness = 0.5;
        surface.mirror = 0.06;
    } else if (material == 4.0) {
        float bars = max(lines(vUv.x / 1.5, 0.07, blur.x / 1.5), lines(vUv.y / 2.5, 0.04, blur.y / 2.5));
        surface.albedo = mix(0.5 * surface.albedo, vec3(0.6), bars);
        surface.roughness = 0.3;
        surface.mirror = 0.3 * (1.0 - bars);
    } else if (isRich && material == 0.0) {
        surface.albedo *= 0.78 * bond(vUv / vec2(9.0, 1.4), blur / vec2(9.0, 1.4), vec2(0.004, 0.03), -0.25, 0.1);
    }
    if (isRich && material != 4.0) {
        // Dirt runs down a slope, and gathers in patches on the level.
        float blurM = max(blur.x, blur.y);
        vec4 streaks = noiseAt(vUv * vec2(1.0, material == 0.0 ? 1.0 : 0.2) + 0.3 * place.xz, 23.0, blurM);
        float moss = smoothstep(0.05, 0.4, streaks.r + 0.6 * streaks.b + weathering.x);
        surface.albedo *= (1.0 + dot(streaks, vec4(0.1, 0.3, 0.25, 0.15))) * mix(vec3(1.0), vec3(0.66, 0.74, 0.7), moss);
    }
    return surface;
}
