Surface describeSurface(vec3 toEye, float distanceM)
{
    float part = floor(vKind.x + 0.5);
    Surface surface = matte(vColor, normalize(vNormal), vKind.z);
    vec3 facing = abs(surface.normal);
    vec2 at = facing.y > 0.6 ? place.xz : facing.x > facing.z ? place.zy : place.xy;
    vec4 noise = textureLod(noiseMap, at / 19.0, log2(distanceM / 40.0)) - 0.5;
    if (part == 1.0 || part == 2.0) {
        // Clumps of leaves, darker toward the crown's underside, with some light coming through.
        float clumps = part == 1.0 ? 1.0 : 0.3;
        surface.albedo *= (part == 1.0 ? 0.5 + 0.55 * vKind.y : 0.7 + 0.45 * vKind.y) * (1.0 + clumps * dot(noise, vec4(0.0, 0.6, 0.75, 0.4)));
        surface.normal = normalize(surface.normal + clumps * 1.3 * noise.gbg * vec3(1.0, 1.0, -1.0) + 0.25 * keyDirection);
        surface.emission = surface.albedo * keyColor * vec3(0.07, 0.08, 0.02);
        surface.shadowProbe = vPosition + keyDirection * 5.0 + vec3(0.0, 2.0, 0.0);
    }
    return surface;
}
