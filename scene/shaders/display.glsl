// Sunlit ground keeps about its palette color; shadows deepen and highlights roll off.
vec3 toneMapped(vec3 color)
{
    color *= 1.1 * (color + 0.06) / (color + 0.11);
    vec3 excess = max(color - 0.45, 0.0);
    return color - excess + 0.55 * excess / (excess + 0.55);
}

// Close to sRGB, and much cheaper than a power on a software renderer.
vec3 encoded(vec3 linear)
{
    vec3 root = sqrt(max(linear, 0.0));
    return root * (1.138 - 0.138 * root);
}

vec3 decoded(vec3 stored)
{
    return stored * (stored * (stored * 0.3053 + 0.6822) + 0.0125);
}

