// A house from afar. Its windows are only a darker mean by day, and specks of light by night.
Surface describeSurface(vec3 toEye, float distanceM)
{
    bool isRoof = vKind.x > 0.5;
    Surface surface = matte(vColor * (isRoof ? 1.0 : 0.8), normalize(vNormal), isRoof ? 99.0 : vKind.y);
    float lit = step(0.6, hash(floor(vec2(place.x + place.z, place.y) / vec2(7.0, 3.5))));
    lit = mix(lit, 0.4, smoothstep(1.5, 4.0, distanceM / focalLengthPx));
    surface.emission = isRoof ? vec3(0.0) : vec3(1.0, 0.66, 0.3) * (0.22 * night * lit * vKind.z);
    return surface;
}
