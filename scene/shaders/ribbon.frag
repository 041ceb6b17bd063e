VARYING vec3 vPlace;

void MAIN()
{
    float side = abs(vPlace.x);
    float ahead = smoothstep(progressM - 1.5, progressM, vPlace.y);
    vec3 color = mix(vec3(0.3, 0.38, 0.5), mix(ribbonColor.rgb, vec3(0.45, 0.7, 1.0), smoothstep(0.55, 0.8, side)), ahead);
    color *= 1.0 - 0.35 * night;
    float alpha = mix(0.28, 0.85, ahead) * clamp((1.0 - side) / fwidth(vPlace.x), 0.0, 1.0)
                  * smoothstep(3.0, 12.0, vPlace.z);
    FRAGCOLOR = vec4(isHdr ? color : encoded(color), alpha);
}
