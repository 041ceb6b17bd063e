void weatherOn(inout Surface surface, vec3 toEye, float distanceM)
{
    if (weather.z + weather.w == 0.0 || surface.outdoors == 0.0)
        return;
    float level = smoothstep(0.25, 0.6, surface.normal.y);
    vec4 noise = noiseAt(place.xz, 31.0, 2.0 * distanceM / focalLengthPx);
    float snow = weather.w * smoothstep(0.35, 0.75, level * surface.outdoors + dot(noise, vec4(0.0, 0.35, 0.35, 0.2)));
    // Grass and leaves are too rough to shine.
    float wet = max(weather.z, 0.7 * weather.w) * (1.0 - snow);
    float film = wet * level * step(surface.roughness, 0.95);
    float puddle = film * smoothstep(0.06, 0.16, noise.r + 0.5 * noise.g) * smoothstep(0.97, 0.99, vNormal.y);
    float grazing = 1.0 - max(dot(toEye, surface.normal), 0.0);
    grazing *= grazing;
    surface.albedo *= 1.0 - 0.14 * wet - 0.36 * film - 0.12 * puddle;
    surface.albedo = mix(surface.albedo, vec3(0.8, 0.82, 0.85) * (1.0 + 0.12 * noise.g), snow);
    surface.normal = normalize(mix(surface.normal + 0.1 * film * vec3(noise.a, 0.0, noise.b), vNormal, max(0.85 * puddle, snow)));
    surface.mirror = max(surface.mirror * (1.0 - snow), (0.5 * film + 0.4 * puddle) * (0.06 + 0.8 * grazing * grazing));
    surface.roughness = mix(surface.roughness, 0.3, 0.5 * film + 0.5 * puddle);
}

