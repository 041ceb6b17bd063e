// The first sample owes nothing to what was there.
void MAIN()
{
    vec4 color = min(texture(INPUT, INPUT_UV), 60.0);
    FRAGCOLOR = share == 1.0 ? color : mix(texture(earlier, INPUT_UV), color, share);
}
