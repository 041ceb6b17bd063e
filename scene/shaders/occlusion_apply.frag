void MAIN()
{
    vec4 color = texture(INPUT, INPUT_UV);
    float hidden = 0.0;
    for (int i = 0; i < 4; ++i)
        hidden += 0.25 * texture(occlusion, INPUT_UV + 2.0 * vec2(i % 2 * 2 - 1, i / 2 * 2 - 1) / INPUT_SIZE).r;
    FRAGCOLOR = vec4(color.rgb * (color.a > 0.0 ? 1.0 - 0.9 * hidden : 1.0), 1.0);
}
