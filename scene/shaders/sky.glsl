// weather: the cloud cover, the depth of the clouds' shade, the wetness and the snow.
// air: the haze and the fog for a meter, and how gray the sky is.
const float cloudBaseM = 1700.0;

vec3 hazeColor(vec3 direction)
{
    float sunSide = 0.5 + 0.5 * dot(direction, sunDirection);
    sunSide *= sunSide;
    return horizonColor + glowColor * sunSide * sunSide;
}

// Without clouds. Below the horizon it is the haze that the land fades into.
vec3 skyColor(vec3 direction)
{
    float rise = max(direction.y, 0.0);
    if (!isRich)
        return mix(hazeColor(direction), zenithColor, rise / (0.8 * rise + 0.2));
    // daylight.h says how the map is laid out.
    float sunSide = dot(normalize(direction.xz + 1e-5), normalize(sunDirection.xz + 1e-5));
    vec3 sky = textureLod(skyMap, sqrt(vec2(max(0.5 - 0.5 * sunSide, 0.0), rise)), 0.0).rgb;
    return mix(hazeColor(direction), sky, smoothstep(0.0, 0.05, rise));
}

// Above 0 within a cloud, over a place in the world.
float cloudAt(vec2 over, float blur)
{
    vec2 at = (over + clockS * vec2(9.0, 4.0)) / 11000.0;
    vec3 noise = textureLod(noiseMap, at, blur).rgb;
    return noise.r + 0.2 * (noise.g - 0.5) + 0.04 * (noise.b - 0.5) - 0.76 + 0.5 * weather.x;
}

// The share of the light that gets through the fog, which lies on the ground.
float throughFog(float fromM, float toM, float distanceM)
{
    vec2 heights = max(vec2(fromM, toM) - groundM, 0.0) / 45.0;
    float span = abs(heights.x - heights.y) + 0.001;
    return exp(-air.y * distanceM * exp(-min(heights.x, heights.y)) * (1.0 - exp(-span)) / span);
}

