vec3 hazeColor(vec3 direction)
{
    float sunSide = 0.5 + 0.5 * dot(direction, sunDirection);
    sunSide *= sunSide;
    return horizonColor + glowColor * sunSide * sunSide;
}

// The clear sky. Below the horizon it is the haze that the land fades into.
vec3 skyColor(vec3 direction)
{
    float rise = max(direction.y, 0.0);
    return mix(hazeColor(direction), zenithColor, rise / (0.8 * rise + 0.2));
}

