VARYING vec3 vFlake;

void MAIN()
{
    vec3 color = 1.1 * skyLight + night * vec3(0.3, 0.22, 0.13);
    FRAGCOLOR = vec4(isHdr ? color : encoded(toneMapped(color)), vFlake.z * max(1.0 - dot(vFlake.xy, vFlake.xy), 0.0));
}
