// Found in MAIN, for the light.
float bakedSun;
float bakedShare;
float hillSun;
float glint;

void MAIN()
{
    enterRing();
    vec3 toEye = CAMERA_POSITION - vPosition;
    float distanceM = length(toEye);
    toEye /= distanceM;
    Surface surface = describeSurface(toEye, distanceM);
    surface.emission += ringGlow(distanceM);
    Baked baked = bakedLight(surface, distanceM);

    vec3 albedo = surface.albedo * (1.0 - surface.mirror);
    vec3 ambient = hasLightProbe ? vec3(0.0) : 0.8 * ambientLight(surface.normal).ggg * baked.open;
    BASE_COLOR = vec4(albedo, 1.0);
    NORMAL = surface.normal;
    ROUGHNESS = surface.roughness;
    METALNESS = 0.0;
    SPECULAR_AMOUNT = 0.15;
    OCCLUSION_AMOUNT = baked.open;
    EMISSIVE_COLOR = surface.emission + albedo * (baked.lamps + ambient)
                     + surface.mirror * skyColor(reflect(-toEye, surface.normal));

    bakedSun = baked.sun;
    // The cascades would stripe a face that the light only grazes.
    bakedShare = max(smoothstep(0.6 * cascadeReachM, 0.9 * cascadeReachM, distanceM),
                     1.0 - smoothstep(0.26, 0.38, abs(dot(normalize(vNormal), keyDirection))));
    hillSun = baked.hills;
    glint = sunGlint(surface, toEye);
}

void DIRECTIONAL_LIGHT()
{
    float sun = mix(SHADOW_CONTRIB, bakedSun, bakedShare) * hillSun;
    DIFFUSE += keyColor * (sun * max(dot(NORMAL, TO_LIGHT_DIR), 0.0)) * (BASE_COLOR.rgb + glint);
}

// The glint is part of the light above, so that both share one shadow.
void SPECULAR_LIGHT()
{
}

void POST_PROCESS()
{
    vec3 toEye = CAMERA_POSITION - vPosition;
    COLOR_SUM = vec4(hazed(DIFFUSE.rgb + SPECULAR + EMISSIVE, normalize(toEye), length(toEye)), 1.0);
}
