// lightMapFrame: the map's row direction over its width in x and z, its datum, and meters a texel.
// light_map.h says what the channels hold.
struct Baked {
    float sun;   // past houses and trees
    float hills; // past the hills and the clouds
    float open;
    vec3 lamps;
    vec3 walls; // the light of those around it
    float sky;  // the share that they leave
};

Baked bakedLight(Surface surface, float distanceM)
{
    vec3 probe = surface.shadowProbe;
    vec2 onMap = onLightMap(probe.xz + (sceneOrigin.xz - lightMapCenter), lightMapFrame.xy);
    // It fades out in a circle that moves evenly, well inside the square that moves in steps.
    float isLit = (1.0 - smoothstep(0.75 * lightFocus.z, lightFocus.z, distance(place.xz, lightFocus.xy)))
                  * step(max(abs(onMap.x - 0.5), abs(onMap.y - 0.5)), 0.5);
    // A software renderer pays dearly for the lookup, which tells nothing to what is high up and
    // faces away from the sun.
    if (!isRich && surface.aboveGroundM > 11.0 && dot(surface.normal, keyDirection) <= 0.0)
        isLit = 0.0;
    vec4 map = vec4(0.0);
    if (isLit > 0.0)
        map = textureLod(lightMap, onMap, 0.0);
    map.gb = mix(vec2(1.0, 0.0), map.gb, isLit);
    float softM = min(0.55 * lightMapFrame.w + 0.0012 * distanceM, 3.5); // unshaded ground is 4 m clear
    float low = clamp(1.0 - surface.aboveGroundM / 11.0, 0.0, 1.0);
    low *= low;
    Baked baked;
    baked.sun = hasShadows ? clamp(0.5 + 0.5 * (probe.y - lightMapFrame.z - map.r) / softM, 0.0, 1.0) : 1.0;
    baked.sun = mix(1.0, baked.sun, isLit);
    baked.hills = 1.0;
    if (hasShadows && hasHills)
        baked.hills = landLight().r;
    baked.open = 1.0 - 0.7 * low * (1.0 - map.g);
    baked.lamps = vec3(1.0, 0.62, 0.27) * (night * low * (0.03 + 1.15 * map.b));
    baked.walls = vec3(0.0);
    baked.sky = 1.0;
    if (isRich) {
        // bounce_map.h says what the channels hold. Its texels are twice as wide.
        vec2 clear = probe.xz + 1.2 * vNormal.xz + (sceneOrigin.xz - lightMapCenter);
        vec4 around = textureLod(bounceMap, onLightMap(clear, lightMapFrame.xy), 0.0);
        float sunken = clamp(1.0 - surface.aboveGroundM / (around.a + 1.0), 0.0, 1.0);
        baked.sky = 1.0 - isLit * sunken * (1.0 - around.b);
        float green = sqrt(around.r * around.g);
        baked.walls = mix(vec3(around.r, green, around.g), vec3(1.15 * green), 0.3);
        baked.open = mix(1.0, baked.open, 0.6);
        if (hasShadows && weather.y > 0.0) {
            vec2 over = place.xz + keyDirection.xz * (groundM + cloudBaseM - place.y) / max(keyDirection.y, 0.15);
            baked.hills *= 1.0 - weather.y * smoothstep(0.0, 0.06, cloudAt(over, 0.0));
        }
    }
    return baked;
}

// As the roughest level of the light probe, and without it, with a guess at the light of the walls.
vec3 ambientLight(vec3 normal)
{
    return mix(groundLight * (isRich ? 1.0 : 1.25), skyLight, 0.5 + 0.5 * normal.y)
           + glowColor * (0.15 * max(dot(normal, sunDirection), 0.0));
}

float sunGlint(Surface surface, vec3 toEye)
{
    float alignment = max(dot(surface.normal, normalize(toEye + keyDirection)), 0.0);
    float width = surface.roughness * surface.roughness;
    width *= width;
    float spread = alignment * alignment * (width - 1.0) + 1.0;
    return min(0.012 * width / (spread * spread), 5.0);
}

vec3 hazed(vec3 color, vec3 toEye, float distanceM)
{
    if (distanceM * (air.x + air.y) < 0.0015 && distanceM < min(100.0, 0.6 * horizonM))
        return color;
    // The air is thinner high up, and the land ends by level distance.
    float airM = distanceM / (1.0 + max(eyePosition.y - vPosition.y - 150.0, 0.0) / (150.0 + 1800.0 * (1.0 - air.z)));
    float depth = airM * (air.x + airM * 7e-9);
    float clear = 1.0 / (1.0 + depth);
    if (air.y > 0.0)
        clear *= throughFog(eyePosition.y, vPosition.y, distanceM);
    if (distanceM > 0.6 * horizonM)
        clear *= 1.0 - smoothstep(0.6 * horizonM, 0.97 * horizonM, distance(vPosition.xz, eyePosition.xz));
    if (distanceM > 100.0)
        clear *= 1.0 - unmappedHaze * smoothstep(100.0, 3500.0, min(beyondDataM(), distanceM));
    // Clear air scatters blue first, so what is far turns blue before it turns pale.
    vec3 blued = isRich ? clear * (1.0 - clear) * (1.0 - air.z) * vec3(0.4, 0.12, -0.3) : vec3(0.0);
    return mix(hazeColor(-toEye), color, clear + blued);
}

