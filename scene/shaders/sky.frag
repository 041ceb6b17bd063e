VARYING vec3 vDirection;

vec3 withClouds(vec3 sky, vec3 direction)
{
    vec2 at = direction.xz / (direction.y + 0.14) * 0.11 + clockS * vec2(0.0004, 0.00015);
    vec3 noise = textureLod(noiseMap, at, 0.0).rgb;
    float density = noise.r + 0.22 * (noise.g - 0.5) + 0.07 * (noise.b - 0.5);
    float cover = smoothstep(0.53, 0.7, density) * smoothstep(0.01, 0.2, direction.y);
    vec3 bright = 0.55 * hazeColor(direction) + 0.35 * skyLight + 0.42 * keyColor;
    return mix(sky, mix(bright, 0.62 * bright + 0.25 * skyLight, smoothstep(0.62, 0.85, density)), 0.9 * cover);
}

void MAIN()
{
    vec3 direction = normalize(vDirection);
    vec3 color = skyColor(direction);
    if (direction.y > 0.0) {
        float fromSun = 1.0 - dot(direction, sunDirection);
        float sun = 0.002 / (fromSun + 0.004) + 20.0 * (1.0 - smoothstep(0.00005, 0.00009, fromSun));
        color = withClouds(color + keyColor * (sun * smoothstep(0.0, 0.01, direction.y)), direction);
    }
    FRAGCOLOR = vec4(isHdr ? color : encoded(toneMapped(color)), 1.0);
}
