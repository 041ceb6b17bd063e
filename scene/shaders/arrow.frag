VARYING vec3 vColor;

void MAIN()
{
    FRAGCOLOR = isHdr ? vec4(vColor, gl_FragCoord.w) : vec4(encoded(toneMapped(vColor)), 1.0);
}
