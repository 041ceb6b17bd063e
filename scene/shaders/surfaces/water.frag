Surface describeSurface(vec3 toEye, float distanceM)
{
    Surface water = waterSurface(toEye, distanceM);
    float mirrored = mirrorStrength * (1.0 - smoothstep(1.5, 4.0, abs(vPosition.y - mirrorLevelM)));
    if (mirrored > 0.0) {
        // The second view looks up from under the water, so its picture is this one's upside down.
        vec3 seen = (VIEW_MATRIX * vec4(vPosition, 1.0)).xyz;
        vec2 onScreen = seen.xy / -seen.z * vec2(PROJECTION_MATRIX[0][0], abs(PROJECTION_MATRIX[1][1]));
        onScreen += water.normal.xz * vec2(0.14, 0.45) / (1.0 + distanceM / 150.0);
        vec2 at = 0.5 + 0.5 * onScreen;
        float share = min(water.mirror + 0.12, 0.85);
        water.emission = decoded(textureLod(mirrorMap, at, 0.0).rgb) * vec3(0.88, 0.92, 0.82) * (share * mirrored);
        water.albedo *= mix(1.0, 1.0 - share, mirrored);
        water.mirror *= 1.0 - mirrored;
    }
    return water;
}
