// A narrow and a wide bell together, as wide on a small picture as on a large one.
void MAIN()
{
    vec2 stride = direction * min(INPUT_SIZE.x, INPUT_SIZE.y) / INPUT_SIZE / 200.0;
    vec4 sum = vec4(0.0);
    for (int i = -8; i <= 8; ++i) {
        float weight = exp(-0.3 * float(i * i)) + 0.35 * exp(-0.04 * float(i * i));
        sum += weight * vec4(texture(INPUT, INPUT_UV + stride * float(i)).rgb, 1.0);
    }
    FRAGCOLOR = sum / sum.a;
}
