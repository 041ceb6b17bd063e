// lightMapFrame: the map's row direction over its width in x and z, its datum, and meters a texel.
// light_map.h says what the channels hold.
struct Baked {
    float sun;   // past houses and trees
    float hills; // past the hills
    float open;
    vec3 lamps;
};

Baked bakedLight(Surface surface, float distanceM)
{
    vec3 probe = surface.shadowProbe;
    vec2 axis = lightMapFrame.xy;
    vec4 map = texture(lightMap, vec2(dot(probe.xz, axis), probe.x * axis.y - probe.z * axis.x) + 0.5);
    float softM = min(0.55 * lightMapFrame.w + 0.0012 * distanceM, 3.5); // unshaded ground is 4 m clear
    float low = clamp(1.0 - surface.aboveGroundM / 11.0, 0.0, 1.0);
    low *= low;
    Baked baked;
    baked.sun = hasShadows ? clamp(0.5 + 0.5 * (probe.y - lightMapFrame.z - map.r) / softM, 0.0, 1.0) : 1.0;
    baked.hills = hasShadows ? map.a : 1.0;
    baked.open = 1.0 - 0.7 * low * (1.0 - map.g);
    baked.lamps = vec3(1.0, 0.62, 0.27) * (night * low * (0.03 + 1.15 * map.b));
    return baked;
}

// The same as the roughest level of the light probe.
vec3 ambientLight(vec3 normal)
{
    return mix(groundLight, skyLight, 0.5 + 0.5 * normal.y)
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
    float clear = 1.0 / (1.0 + distanceM * (0.00001 + distanceM * 1.3e-8));
    clear *= 1.0 - smoothstep(0.6 * horizonM, 0.97 * horizonM, distanceM);
    clear *= 1.0 - 0.8 * smoothstep(dataRadiusM, 2.0 * dataRadiusM + 3000.0, length(vPosition.xz));
    return mix(hazeColor(-toEye), color, clear);
}

