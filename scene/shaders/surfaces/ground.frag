// vKind: the GroundPattern, and whether it is in a tunnel.
Surface describeSurface(vec3 toEye, float distanceM)
{
    float pattern = floor(vKind.x + 0.5);
    const mat2 turn = mat2(0.8, -0.6, 0.6, 0.8);
    vec2 at = turn * place.xz;
    vec2 blur = max(fwidth(turn * vPosition.xz), 0.003);
    float sleeperBlur = max(fwidth(vUv.y), 0.003);
    vec3 albedo = landTone(vColor);

    float strength = 1.0 - smoothstep(60.0, 170.0, distanceM);
    if (strength > 0.0) {
        vec4 noise = textureLod(noiseMap, at / 19.0, log2(sqrt(blur.x * blur.y) * 256.0 / 19.0)) - 0.5;
        float factor = 1.0 + dot(noise, pattern == 1.0 ? vec4(0.25, 0.3, 0.3, 0.35)
                                      : pattern >= 5.0 ? vec4(0.15, 0.12, 0.15, 0.45) : vec4(0.2, 0.1, 0.05, 0.12));
        if (pattern == 3.0 || pattern == 4.0) {
            vec2 block = pattern == 3.0 ? vec2(0.32, 0.22) : vec2(0.9, 0.6);
            factor *= bond(at / block, blur / block, 0.014 / block, pattern == 3.0 ? -0.5 : -0.3,
                           pattern == 3.0 ? 0.34 : 0.1);
        } else if (pattern == 6.0) {
            factor *= 1.0 - 0.5 * lines(vUv.y / 0.65, 0.38, sleeperBlur / 0.65) * step(abs(vUv.x), 1.25);
        }
        albedo *= mix(1.0, factor, strength);
    }
    Surface surface = matte(albedo, normalize(vNormal), 0.0);
    return vKind.y > 0.5 ? litFromWithin(surface, 0.6) : surface;
}
