VARYING vec3 vPlace;
VARYING vec4 vPaint;

void MAIN()
{
    float side = abs(vPlace.x);
    float ahead = smoothstep(progressM - 1.5, progressM, vPlace.y);
    vec3 color = mix(vec3(0.3, 0.38, 0.5), mix(ribbonColor.rgb, vec3(0.45, 0.7, 1.0), smoothstep(0.55, 0.8, side)), ahead);
    float alpha = mix(0.28, 0.85, ahead);
    if (coat > 0) {
        color = coat == 1 ? mix(vec3(1.0), vec3(0.01, 0.015, 0.03), ahead) : coat == 2 ? mix(vPaint.rgb, vec3(0.75), 0.3) : vPaint.rgb;
        alpha = coat == 1 ? mix(1.0, 0.5 * step(side, 0.8), ahead) : coat == 2 ? ahead : 1.0 - ahead;
        // In the street it leaves the road to be seen.
        alpha *= mix(coat == 1 ? 0.0 : mix(0.8, 0.35, ahead), 1.0, smoothstep(30.0, 150.0, vPlace.z));
    }
    color *= 1.0 - 0.35 * night;
    alpha *= clamp((1.0 - side) / fwidth(vPlace.x), 0.0, 1.0) * smoothstep(3.0, 12.0, vPlace.z);
    float dashM = exp2(ceil(log2(max(4.0, 9.0 * unitPx * vPlace.z / focalLengthPx))));
    if (vPaint.a > 0.5)
        alpha *= step(fract(0.5 * vPlace.y / dashM), 0.5);
    FRAGCOLOR = vec4(isHdr ? color : encoded(color), alpha);
}
