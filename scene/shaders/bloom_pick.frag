// Keeps what is brighter than sunlit walls by day, and than white at night.
void MAIN()
{
    vec2 reach = 0.25 / OUTPUT_SIZE;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec3 color = min(texture(INPUT, INPUT_UV + reach * vec2(i % 2 * 2 - 1, i / 2 * 2 - 1)).rgb, 12.0);
        sum += color * smoothstep(0.6 * threshold, 1.6 * threshold, max(color.r, color.g));
    }
    FRAGCOLOR = vec4(0.25 * sum, 1.0);
}
