Surface describeSurface(vec3 toEye, float distanceM)
{
#if !IS_SOLID
    if (dither < vKind.w || vKind.y * dot(vNormal, toEye) < -0.45)
        discard;
#endif
    Surface surface = matte(vColor, normalize(vNormal), vKind.z);
    float blurM = distanceM / focalLengthPx;
    surface.roughness = 1.0;
    surface.outdoors = 0.55;
    if (vKind.y > 0.5 && blurM < 0.8) {
        // Clumps of leaves.
        vec3 facing = abs(surface.normal);
        vec2 at = facing.y > 0.6 ? place.xz : facing.x > facing.z ? place.zy : place.xy;
        vec4 clumps = cellsAt(at, 1.3, 1.3 * blurM) * (1.0 - smoothstep(0.4, 0.8, blurM));
        surface.albedo *= 1.0 + 1.1 * clumps.r + 0.5 * clumps.a;
        surface.normal += 1.5 * clumps.gbg;
    } else if (isRich && vKind.x < 0.5) {
        vec4 bark = noiseAt(vec2(place.x + place.z, 0.2 * place.y), 2.3, blurM);
        surface.albedo *= 1.0 + dot(bark, vec4(0.3, 0.7, 0.8, 0.3));
    }
    if (vKind.x > 0.5) {
        // Some light comes through a leaf.
        surface.normal = normalize(surface.normal + 0.4 * keyDirection + vec3(0.0, 0.2, 0.0));
        surface.emission = surface.albedo * keyColor * vec3(0.08, 0.085, 0.02) * (isRich ? 1.0 : 2.6);
        surface.shadowProbe = vPosition + keyDirection * 5.0 + vec3(0.0, 2.0, 0.0);
    }
    return surface;
}
