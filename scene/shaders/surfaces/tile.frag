Surface describeSurface(vec3 toEye, float distanceM)
{
    vec3 color = hasImagery ? decoded(texture(imagery, vUv).rgb) : groundColor.rgb;
    keepToCutOut();
    if (isMap) {
        Surface map = matte(color * 0.8, normalize(vNormal), 0.0);
        map.outdoors = 0.0;
        return map;
    }

    Surface ground = matte(landTone(color, distanceM), normalize(vNormal), 0.0);
    ground.roughness = 1.0;
    float wetness = 1.0 - smoothstep(0.02, 0.09, distance(color, waterColor.rgb));
    if (wetness > 0.0) {
        Surface water = waterSurface(toEye, distanceM);
        ground.albedo = mix(ground.albedo, water.albedo, wetness);
        ground.normal = mix(ground.normal, water.normal, wetness);
        ground.roughness = mix(ground.roughness, water.roughness, wetness);
        ground.mirror = water.mirror * wetness;
        ground.outdoors = 1.0 - wetness;
    }
    return ground;
}
