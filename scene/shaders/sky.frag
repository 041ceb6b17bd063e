VARYING vec3 vDirection;

// They are cut from slices, which shrink toward their tops.
vec3 withClouds(vec3 sky, vec3 direction)
{
    const int slices = isRich ? 12 : 1;
    float aboveM = max(groundM + cloudBaseM - eyePosition.y, 600.0);
    vec2 base = eyePosition.xz + sceneOrigin.xz + direction.xz * aboveM * 1.07 / (direction.y + 0.07);
    vec2 rise = direction.xz * 260.0 / (direction.y + 0.25);
    float blur = isRich ? max(2.5 - 20.0 * direction.y, 0.0) : 0.0;
    vec3 shade = mix(0.45 * skyLight + 0.5 * horizonColor, sky, air.z);
    vec3 sun = keyColor * (0.5 + 0.06 / (1.085 - dot(direction, keyDirection))) + max(glowColor, 0.0) * (0.3 * night);
    vec3 sum = vec3(0.0);
    float clear = 1.0;
    for (int i = 0; i < slices; ++i) {
        float up = (float(i) + 0.5) / float(slices);
        vec2 over = base + rise * up;
        float depth = cloudAt(over, blur);
        float lit = 1.0 - smoothstep(0.03, isRich ? 0.26 : 0.5, depth);
        if (isRich && depth > -0.06) {
            vec2 billows = textureLod(noiseMap, (over + 90.0 * up + clockS * vec2(6.0, 7.0)) / 3700.0, blur + 0.5).gb - 0.5;
            depth += dot(billows, vec2(0.1, 0.035)) - 0.1 * up * up;
            lit = clamp(0.6 * up + 0.5 * lit * lit + 0.16 + 0.6 * billows.x, 0.0, 1.0);
        }
        float cover = smoothstep(0.0, isRich ? 0.1 : 0.13, depth) * (isRich ? 0.45 : 0.9);
        sum += clear * cover * (shade * (0.74 + 0.3 * lit + 0.12 * air.z) + sun * lit);
        clear *= 1.0 - cover;
    }
    return mix(sky, sum + clear * sky, smoothstep(0.015, 0.2, direction.y));
}

// At most one in each cell of a grid, and never smaller than a pixel.
float stars(vec3 direction)
{
    vec3 cell = floor(direction * 70.0);
    vec3 chance = fract(cell * vec3(0.1271, 0.3117, 0.0747) + 0.37);
    chance += dot(chance, chance.yxz + 33.33);
    chance = fract((chance.xxy + chance.yxx) * chance.zyx);
    float offPx = distance(direction, normalize(cell + 0.25 + 0.5 * chance)) * focalLengthPx;
    return pow(fract(chance.x * 17.0 + chance.y * 5.0), 70.0) * exp(-1.6 * offPx * offPx) * smoothstep(0.02, 0.3, direction.y);
}

void MAIN()
{
    vec3 direction = normalize(vDirection);
    vec3 color = skyColor(direction);
    if (direction.y > 0.0) {
        float fromSun = 1.0 - dot(direction, sunDirection);
        float sun = 0.0012 / (fromSun + 0.003) + 20.0 * (1.0 - smoothstep(0.00005, 0.00009, fromSun));
        color += keyColor * (sun * smoothstep(0.0, 0.01, direction.y));
        if (sunDirection.y < -0.07) {
            float moon = 1.0 - smoothstep(0.00005, 0.00007, 1.0 - dot(direction, keyDirection));
            color += (0.7 * stars(direction) + 3.0 * moon) * (1.0 - air.z) * (1.0 - smoothstep(-0.2, -0.07, sunDirection.y));
        }
        color = withClouds(color, direction);
        if (air.y > 0.0)
            color = mix(hazeColor(direction), color, throughFog(eyePosition.y, eyePosition.y + 5000.0 * direction.y, 5000.0));
    }
    FRAGCOLOR = isRich ? vec4(color, 0.0) : vec4(encoded(toneMapped(color)), 1.0);
}
