// Alpha is one over the depth, which is linear across any plane. So of two samples on opposite
// sides of a pixel, one is as much nearer as the other is farther, unless there is a crease.
void MAIN()
{
    const int pairs = 5;
    const float radiusM = 1.1;
    ivec2 last = ivec2(INPUT_SIZE) - 1;
    ivec2 pixel = min(ivec2(INPUT_UV * INPUT_SIZE), last);
    float nearness = texelFetch(INPUT, pixel, 0).a;
    float pxPerM = focalLength * INPUT_SIZE.y * nearness;
    float radiusPx = min(radiusM * pxPerM, 0.05 * INPUT_SIZE.y);
    float strength = smoothstep(2.0, 5.0, radiusPx);
    float sum = 0.0;
    if (strength > 0.0) {
        // It repeats every four texels, which is what the next pass averages.
        vec2 tile = mod(floor(gl_FragCoord.xy), 4.0);
        vec2 chance = fract(vec2(dot(tile, vec2(5.0, 12.0)), dot(tile, vec2(4.0, 7.0))) / 16.0 + vec2(0.618, 0.755) * sampleIndex);
        for (int i = 0; i < pairs; ++i) {
            float angle = 2.4 * float(i) + 3.1416 * chance.x;
            float reachPx = 1.0 + (radiusPx - 1.0) * (float(i) + chance.y) / float(pairs);
            ivec2 offset = ivec2(round(reachPx * vec2(cos(angle), sin(angle))));
            if (any(greaterThan(abs(offset), min(pixel, last - pixel))))
                continue;
            vec2 others = vec2(texelFetch(INPUT, pixel + offset, 0).a, texelFetch(INPUT, pixel - offset, 0).a);
            vec2 nearerM = (others - nearness) / (nearness * nearness);
            // Less the rounding of a half float.
            vec2 slopes = (nearerM - 0.001 / nearness) * pxPerM / reachPx;
            float crease = dot(slopes, inversesqrt(1.0 + slopes * slopes));
            // What is far in front of the pixel does not shade it.
            sum += clamp(crease, 0.0, 1.0) * (1.0 - smoothstep(0.8, 2.4, nearerM.x + nearerM.y));
        }
    }
    FRAGCOLOR = vec4(strength * sum / float(pairs));
}
