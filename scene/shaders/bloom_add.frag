// The last pass. Quick 3D encodes its result as sRGB.
void MAIN()
{
    vec3 color = texture(INPUT, INPUT_UV).rgb + strength * texture(bloom, INPUT_UV).rgb;
    FRAGCOLOR = vec4(toneMapped(color), 1.0);
}
