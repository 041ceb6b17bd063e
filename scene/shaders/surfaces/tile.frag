Surface describeSurface(vec3 toEye, float distanceM)
{
    vec3 color = hasImagery ? decoded(texture(imagery, vUv).rgb) : groundColor.rgb;
    if (length(vPosition.xz) < cropRadiusM - 1.0 - 0.003 * distanceM) // a little overlap closes the seam
        discard;
    if (isMap)
        return matte(color * 0.8, normalize(vNormal), 0.0);

    Surface land = matte(landTone(color), normalize(vNormal), 0.0);
    float wetness = 1.0 - smoothstep(0.02, 0.09, distance(color, waterColor.rgb));
    if (wetness > 0.0) {
        Surface water = waterSurface(toEye, distanceM);
        land.albedo = mix(land.albedo, water.albedo, wetness);
        land.normal = mix(land.normal, water.normal, wetness);
        land.roughness = mix(land.roughness, water.roughness, wetness);
        land.mirror = water.mirror * wetness;
    }
    return land;
}
