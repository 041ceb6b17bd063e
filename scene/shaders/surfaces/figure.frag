Surface describeSurface(vec3 toEye, float distanceM)
{
    float finish = floor(vKind.x + 0.5);
    float stripe = lines(vUv.x / 0.5, 0.5, max(fwidth(vUv.x), 0.002) / 0.5);
    Surface surface = matte(vColor, normalize(vNormal), abs(vKind.z));
    surface.shadowProbe = vPosition + vec3(0.3, 1.0, 0.3) * surface.normal + vec3(0.0, 0.6, 0.0);
    float grazing = 1.0 - max(dot(toEye, surface.normal), 0.0);
    float isOn = vKind.y;
    surface.outdoors = 1.0 - isOn;
    if (finish == 2.0 || finish == 7.0 || finish == 8.0) {
        surface.roughness = 0.35;
        surface.mirror = (finish == 2.0 ? 0.03 : 0.1) + 0.25 * grazing * grazing * grazing;
        surface.emission = vec3(1.0, 0.8, 0.5) * (finish == 8.0 ? 0.7 * night : 0.0);
    } else if (finish == 3.0) {
        surface.emission = vColor * (0.9 * night);
    } else if (finish == 4.0) {
        surface.albedo = mix(1.5 * vColor, vec3(0.72, 0.69, 0.6), stripe);
    } else if (finish == 5.0) {
        surface.emission = vColor * (2.5 + 6.0 * night);
    } else if (finish == 6.0) {
        vec4 noise = textureLod(noiseMap, (place.xz + place.y) / 7.0, log2(distanceM / 15.0)) - 0.5;
        surface.albedo *= (0.62 + 0.3 * min(vKind.z, 1.4)) * (1.0 + dot(noise, vec4(0.0, 0.5, 1.1, 0.7)));
        surface.roughness = 1.0;
        if (isRich) {
            vec4 leaves = cellsAt(place.xz + vec2(0.8, -0.9) * place.y, 0.11, distanceM / focalLengthPx);
            surface.albedo *= 1.0 + leaves.r + 0.7 * leaves.a;
            surface.normal = normalize(surface.normal + 1.2 * leaves.gbg);
        }
    } else if (finish == 9.0) {
        surface.emission = vec3(1.0, 0.68, 0.32) * (14.0 * night);
    } else if (finish == 10.0) {
        surface.emission = vec3(1.0, 0.93, 0.78) * (isOn * (0.3 + 12.0 * night));
    } else if (finish == 11.0) {
        surface.emission = vec3(1.0, 0.03, 0.015) * (isOn * (0.15 + 4.0 * night));
    }
    return surface;
}
