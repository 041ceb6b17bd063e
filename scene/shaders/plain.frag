void MAIN()
{
    enterRing();
    vec3 toEye = CAMERA_POSITION - vPosition;
    float distanceM = length(toEye);
    toEye /= distanceM;
    Surface surface = describeSurface(toEye, distanceM);
    weatherOn(surface, toEye, distanceM);
    surface.emission += ringGlow(distanceM);
    Baked baked = bakedLight(surface, distanceM);

    vec3 sun = keyColor * (baked.sun * baked.hills);
    vec3 light = sun * max(dot(surface.normal, keyDirection), 0.0)
                 + ambientLight(surface.normal) * baked.open + baked.lamps;
    vec3 color = surface.albedo * light;
    if (surface.mirror > 0.0) {
        color = mix(color, skyColor(reflect(-toEye, surface.normal)), surface.mirror)
                + sun * sunGlint(surface, toEye);
    }
    FRAGCOLOR = vec4(encoded(toneMapped(hazed(color + surface.emission, toEye, distanceM))), 1.0);
}
