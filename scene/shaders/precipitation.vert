VARYING vec3 vFlake; // across and along from -1 to 1, and how much it covers

// They fall through a box around the eye, which repeats all over the world.
void MAIN()
{
    const float boxM = 26.0;
    bool isSnow = weather.w > 0.0;
    vec3 velocity = isSnow ? vec3(0.5, -1.1, 0.2) : vec3(1.2, -8.0, 0.4);
    vec3 fallen = VERTEX + (velocity * (0.8 + 0.4 * fract(VERTEX.x * 97.0)) * clockS - eyePosition - sceneOrigin) / boxM;
    vec3 fromEye = (fract(fallen) - 0.5) * boxM;
    if (isSnow)
        fromEye.xz += 0.2 * sin(1.3 * clockS + VERTEX.yz * 300.0);
    float awayM = length(fromEye);
    // Never thinner than a pixel, and the fainter for it.
    float trueM = isSnow ? 0.014 : 0.0022;
    float halfM = max(trueM, 0.9 * awayM / focalLengthPx);
    vec3 across = normalize(cross(velocity, fromEye));
    vec3 along = isSnow ? normalize(cross(across, fromEye)) * halfM : velocity * 0.028;
    vFlake = vec3(UV0, (isSnow ? 1.0 : 0.55) * trueM / halfM * smoothstep(0.8, 2.0, awayM) * (1.0 - smoothstep(0.38, 0.5, awayM / boxM)));
    POSITION = VIEWPROJECTION_MATRIX * vec4(eyePosition + fromEye + across * (halfM * UV0.x) + along * UV0.y, 1.0);
}
