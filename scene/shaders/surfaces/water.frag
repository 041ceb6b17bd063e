Surface describeSurface(vec3 toEye, float distanceM)
{
    Surface water = waterSurface(toEye, distanceM);
    float mirrored = (1.0 - smoothstep(1.5, 4.0, abs(vPosition.y - mirrorLevelM)))
                     * clamp(4.0 * (mirrorReachM - distanceM) / (mirrorReachM + 1.0), 0.0, 1.0)
                     * clamp(8.0 * (0.8 - distance(vPosition.xz, eyePosition.xz) / reachM.y), 0.0, 1.0);
    if (mirrored > 0.0) {
        // The second view looks up from under the water, so its picture is this one's upside down.
        vec3 seen = (VIEW_MATRIX * vec4(vPosition, 1.0)).xyz;
        vec2 onScreen = seen.xy / -seen.z * vec2(PROJECTION_MATRIX[0][0], abs(PROJECTION_MATRIX[1][1]));
        onScreen += water.normal.xz * vec2(0.14, 0.45) / (1.0 + distanceM / 150.0);
        vec2 at = 0.5 + 0.5 * onScreen;
        water.emission = decoded(textureLod(mirrorMap, at, 0.0).rgb) * (water.mirror * mirrored);
        water.albedo *= 1.0 - water.mirror * mirrored;
        water.mirror *= 1.0 - mirrored;
    }
    return water;
}
