// The sky over the houses across the street, which are only a guess at their height and light.
vec3 surroundings(vec3 ray, Baked baked)
{
    float level = max(length(ray.xz), 0.01);
    vec2 across = place.xz + ray.xz * (16.0 / level);
    float house = textureLod(cellMap, across / 420.0, 0.0).a;
    float skyline = sqrt((1.0 - baked.sky) / max(baked.sky, 0.1)) * (0.15 + 0.8 * house);
    vec3 street = mix(0.4 * groundLight, baked.walls * (0.5 + house) + baked.lamps * 0.2, smoothstep(-0.3, 0.0, ray.y) * (1.0 - baked.sky * baked.sky));
    return mix(street, skyColor(ray), smoothstep(skyline - 0.1, skyline + 0.02, ray.y / level + 0.06));
}

vec3 reflection(Surface surface, Baked baked, vec3 toEye, float distanceM)
{
    vec3 color = surroundings(reflect(-toEye, surface.normal), baked);
    float mirrored = (1.0 - smoothstep(1.5, 4.0, abs(vPosition.y - mirrorLevelM)))
                     * step(0.9, vNormal.y) * step(surface.aboveGroundM, 0.0)
                     * clamp(4.0 * (mirrorReachM - distanceM) / (mirrorReachM + 1.0), 0.0, 1.0)
                     * clamp(8.0 * (0.8 - distance(vPosition.xz, eyePosition.xz) / reachM.y), 0.0, 1.0);
    if (mirrored == 0.0 || !showsMirror)
        return color;
    // The second view looks up from below, so its picture is this one's upside down.
    vec3 seen = (VIEW_MATRIX * vec4(vPosition, 1.0)).xyz;
    vec2 onScreen = seen.xy / -seen.z * vec2(PROJECTION_MATRIX[0][0], abs(PROJECTION_MATRIX[1][1]));
    onScreen += (surface.normal.xz - vNormal.xz) * vec2(0.14, 0.45) / (1.0 + distanceM / 150.0);
    // A rough surface draws what it mirrors out toward the eye.
    float smear = 0.022 * max(surface.roughness - 0.2, 0.0);
    vec3 sum = vec3(0.0);
    for (int i = -2; i <= 2; ++i)
        sum += decoded(textureLod(mirrorMap, 0.5 + 0.5 * onScreen + vec2(0.1, 1.0) * (smear * float(i)), 0.0).rgb);
    // Its highlights were rolled off.
    return mix(color, 0.2 * sum / (1.0 - 0.1 * sum * night), mirrored);
}

