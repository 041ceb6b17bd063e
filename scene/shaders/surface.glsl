// What a surface's shader works out for one pixel, before any light falls on it.
struct Surface {
    vec3 albedo;
    vec3 normal;
    vec3 emission;
    float roughness;
    float mirror;       // the share of the sky that it reflects
    float aboveGroundM; // fades the lamplight and the gloom between houses
    vec3 shadowProbe;   // where its baked light is looked up, clear of its own shadow
};

Surface matte(vec3 albedo, vec3 normal, float aboveGroundM)
{
    vec3 clear = normal * min(1.4 * lightMapFrame.w, 5.0);
    return Surface(albedo, normal, vec3(0.0), 0.9, 0.0, aboveGroundM,
                   vPosition + vec3(clear.x, 0.4, clear.z));
}

// In a tunnel, where the lamps are always on and no daylight falls.
Surface litFromWithin(Surface surface, float brightness)
{
    surface.emission = surface.albedo * vec3(1.0, 0.86, 0.62) * brightness;
    surface.albedo = vec3(0.0);
    return surface;
}

// The share of a pixel, `blur` wide, that lies between two limits.
float band(float x, float low, float high, float blur)
{
    vec2 edges = clamp((x - vec2(low, high)) / blur + 0.5, 0.0, 1.0);
    return edges.x - edges.y;
}

// Lines of a given width at whole values of x. They fade to their mean rather than shimmer.
float lines(float x, float width, float blur)
{
    float line = band(fract(x + 0.5) - 0.5, -0.5 * width, 0.5 * width, blur);
    return mix(line, width, smoothstep(0.2, 0.55, blur));
}

// From 0 to 1, for whole numbers.
float hash(vec2 cell)
{
    vec3 mixed = fract(cell.xyx * vec3(0.1271, 0.3117, 0.0747) + 0.37);
    mixed += dot(mixed, mixed.zxy + 19.19);
    return fract((mixed.x + mixed.z) * mixed.y);
}

// Blocks in running bond, as a factor on the color. `at` and `blur` are in blocks.
float bond(vec2 at, vec2 blur, vec2 joint, float jointShade, float variety)
{
    float visible = 1.0 - smoothstep(0.15, 0.6, max(blur.x, blur.y));
    at.x += 0.5 * floor(at.y);
    vec2 fromJoint = fract(at + 0.5) - 0.5;
    float joints = max(band(fromJoint.x, -joint.x, joint.x, blur.x),
                       band(fromJoint.y, -joint.y, joint.y, blur.y));
    float pattern = jointShade * (joints - 2.0 * (joint.x + joint.y)) + variety * (hash(floor(at)) - 0.5);
    return 1.0 + visible * pattern;
}

// Slow changes of tone over the land, the same on the cells and on the tiles. Where the map ends,
// bare ground no longer passes for a lawn.
vec3 landTone(vec3 albedo)
{
    vec2 noise = texture(noiseMap, place.xz / 620.0).gb - 0.5;
    vec3 offBare = albedo - groundColor.rgb;
    if (dot(offBare, offBare) < 0.09 * 0.09) {
        float isBare = 1.0 - smoothstep(0.03, 0.09, length(offBare));
        float unknown = max(smoothstep(0.0, 700.0, beyondDataM()), hasEndlessTiles ? 0.0 : 1.0 - smoothstep(0.0, 0.5, landLight().g));
        albedo = mix(albedo, vec3(0.345, 0.36, 0.28), isBare * unknown);
    }
    float greenness = clamp(8.0 * (albedo.g - albedo.b) - 0.4, 0.12, 1.0);
    return albedo * (1.0 + greenness * (noise.x * vec3(0.4, 0.22, 0.25) + 0.12 * noise.y));
}

Surface waterSurface(vec3 toEye, float distanceM)
{
    vec2 swell = texture(noiseMap, place.xz / vec2(43.0, 29.0) + clockS * vec2(0.009, 0.004)).gb;
    vec2 ripple = texture(noiseMap, place.zx / vec2(17.0, 23.0) - clockS * vec2(0.013, 0.007)).bg;
    vec2 slope = (swell + ripple - 1.0) * 0.11;
    Surface water = matte(waterColor.rgb * vec3(0.7, 0.62, 0.42), normalize(vec3(slope.x, 1.0, slope.y)), 0.0);
    float grazing = 1.0 - max(dot(toEye, water.normal), 0.0);
    water.mirror = 0.15 + 0.67 * grazing * grazing * grazing;
    water.roughness = 0.16;
    water.shadowProbe = vPosition + vec3(0.0, 2.2, 0.0);
    return water;
}

