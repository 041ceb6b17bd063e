// season: the share of the leaves that are out, how far they have turned, and how fresh they are.

// Above the trees the grass is thin, rock comes through where it is steep, and snow lies high up.
vec3 mountainTone(vec3 albedo, vec2 noise, float blurM)
{
    vec2 crags = isRich ? noiseAt(place.xz + 0.7 * place.y, 173.0, blurM).gb : noise.yx;
    float heightM = place.y + 420.0 * noise.x + 90.0 * crags.x;
    float alpine = smoothstep(mountainLinesM.x - 250.0, mountainLinesM.x + 350.0, heightM);
    float upness = vNormal.y + 0.16 * noise.y + 0.14 * crags.x + 0.06 * crags.y;
    albedo = mix(albedo, vec3(0.24, 0.23, 0.12), 0.7 * alpine);
    albedo = mix(albedo, vec3(0.26, 0.245, 0.22) * (1.0 + dot(crags, vec2(0.8, 0.9))),
                 1.0 - smoothstep(0.67, 0.76, upness - 0.15 * alpine));
    return mix(albedo, vec3(0.74, 0.76, 0.8), smoothstep(-60.0, 60.0, heightM - mountainLinesM.y) * smoothstep(0.62, 0.72, upness));
}

// Slow changes of tone over the land, the same on the cells and on the tiles. Where the map ends,
// bare ground no longer passes for a lawn.
vec3 landTone(vec3 albedo, float distanceM)
{
    // The land is seen at a slant, so a pixel covers more of it than its width.
    float blurM = 2.0 * distanceM / focalLengthPx;
    // A software renderer is much faster if all pixels read one level.
    vec2 noise = isRich ? noiseAt(place.xz, 620.0, blurM).gb : textureLod(noiseMap, place.xz / 620.0, 1.0).gb - 0.5;
    vec3 offBare = albedo - groundColor.rgb;
    if (dot(offBare, offBare) < 0.07 * 0.07) {
        float isBare = 1.0 - smoothstep(0.025, 0.07, length(offBare));
        float unknown = smoothstep(0.0, 700.0, beyondDataM());
        if (unknown < 1.0 && !hasEndlessTiles)
            unknown = max(unknown, 1.0 - smoothstep(0.0, 0.5, landLight().g));
        albedo = mix(albedo, vec3(0.25, 0.28, 0.19), isBare * unknown);
    }
    float greenness = clamp(10.0 * (albedo.g - albedo.b) - 0.4, 0.0, 1.0);
    if (season.y + 1.0 > season.x)
        albedo = mix(albedo, albedo.g * vec3(0.92, 0.8, 0.42), greenness * (0.2 * season.y + 0.4 - 0.4 * season.x));
    albedo *= 1.0 + max(greenness, 0.12) * (noise.x * vec3(0.55, 0.26, 0.25) + 0.14 * noise.y);
    if (hasHills)
        albedo = mountainTone(albedo, noise, blurM);
    return albedo;
}

Surface waterSurface(vec3 toEye, float distanceM)
{
    vec2 swell = texture(noiseMap, place.xz / vec2(43.0, 29.0) + clockS * vec2(0.009, 0.004)).gb;
    vec2 ripple = texture(noiseMap, place.zx / vec2(17.0, 23.0) - clockS * vec2(0.013, 0.007)).bg;
    vec2 slope = (swell + ripple - 1.0) * 0.11;
    Surface water = matte(waterColor.rgb * vec3(0.5, 0.36, 0.22), normalize(vec3(slope.x, 1.0, slope.y)), 0.0);
    float grazing = 1.0 - max(dot(toEye, water.normal), 0.0);
    water.mirror = 0.1 + 0.7 * grazing * grazing * grazing;
    water.roughness = 0.16;
    water.shadowProbe = vPosition + vec3(0.0, 2.2, 0.0);
    water.outdoors = 0.0;
    return water;
}

