// What a surface's shader works out for one pixel, before any light falls on it.
struct Surface {
    vec3 albedo;
    vec3 normal;
    vec3 emission;
    float roughness;
    float mirror;       // the share of the sky that it reflects
    float aboveGroundM; // fades the lamplight and the gloom between houses
    vec3 shadowProbe;   // where its baked light is looked up, clear of its own shadow
    float sun;          // what its own relief leaves of the sun
    float open;         // and of the sky
    float outdoors;     // how well snow lies on it; at 0, no rain falls on it either
};

Surface matte(vec3 albedo, vec3 normal, float aboveGroundM)
{
    vec3 clear = normal * min(1.4 * lightMapFrame.w, 5.0);
    return Surface(albedo, normal, vec3(0.0), 0.9, 0.0, aboveGroundM,
                   vPosition + vec3(clear.x, 0.4, clear.z),
                   1.0, 1.0, 1.0);
}

// In a tunnel, where the lamps are always on and no daylight falls.
Surface litFromWithin(Surface surface, float brightness)
{
    surface.emission = surface.albedo * vec3(1.0, 0.86, 0.62) * brightness;
    surface.albedo = vec3(0.0);
    surface.outdoors = 0.0;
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

// How the rounded edges of those blocks lean, across and up.
vec2 bevels(vec2 at, vec2 blur, vec2 joint)
{
    at.x += 0.5 * floor(at.y);
    vec2 inBlock = fract(at) - 0.5;
    vec2 lean = sign(inBlock) * smoothstep(0.5 - 3.0 * joint, 0.5 - joint, abs(inBlock));
    vec2 askew = vec2(hash(floor(at) + 31.0), hash(floor(at) + 57.0)) - 0.5;
    return lean * (1.0 - smoothstep(joint, 3.0 * joint, blur))
           + 0.3 * askew * (1.0 - smoothstep(0.15, 0.6, max(blur.x, blur.y)));
}

// A lookup that needs no neighboring pixels. One tile of the map is `sizeM` wide.
vec4 noiseAt(vec2 meters, float sizeM, float blurM)
{
    return textureLod(noiseMap, meters / sizeM, log2(blurM * 256.0 / sizeM)) - 0.5;
}

vec4 cellsAt(vec2 meters, float cellM, float blurM)
{
    return textureLod(cellMap, meters / (32.0 * cellM), log2(blurM * 8.0 / cellM)) - 0.5;
}

// Stones of any shape in mortar, as a factor on the color.
vec3 rubble(vec4 cells)
{
    return (0.5 + 0.6 * smoothstep(-0.32, -0.08, cells.r)) * (1.0 + cells.a * vec3(0.62, 0.56, 0.44));
}

