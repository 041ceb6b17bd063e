VARYING vec3 vColor;

void MAIN()
{
    FRAGCOLOR = vec4(isHdr ? vColor : encoded(toneMapped(vColor)), 1.0);
}
