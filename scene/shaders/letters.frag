VARYING vec2 vUv;
VARYING vec4 vInk;

void MAIN()
{
    // Signs are seen at a slant, where one sample would blur them in both directions.
    vec2 across = dFdx(vUv) / 4.0;
    vec2 down = 0.7 * dFdy(vUv);
    float cover = 0.0;
    for (int i = 0; i < 4; ++i)
        cover += 0.25 * textureGrad(letters, vUv + across * (float(i) - 1.5), across, down).r;
    // From nearby, a texel spans many pixels, and the edge is drawn within it.
    float blur = clamp(0.9 * length(down * vec2(textureSize(letters, 0))), 0.08, 0.5);
    cover = clamp(0.5 + 0.5 * (cover - 0.5) / blur, 0.0, 1.0);
    FRAGCOLOR = vec4(isHdr ? vInk.rgb : encoded(toneMapped(vInk.rgb)), cover * vInk.a);
}
