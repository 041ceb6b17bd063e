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
    weatherOn(surface, toEye, distanceM);
    surface.emission += ringGlow(distanceM);
    Baked baked = bakedLight(surface, distanceM);

    vec3 albedo = surface.albedo * (1.0 - surface.mirror);
    // What faces down is under something, and sees mostly shade.
    float open = baked.open * surface.open * (1.0 + 0.6 * min(surface.normal.y, 0.0));
    // A wall in the shade faces the walls in the sun.
    float facing = 1.0 - 0.6 * dot(surface.normal.xz, keyDirection.xz) * (1.0 - air.z);
    // Light that has bounced more than once is partly the sun's, and partly the sky's.
    // The eye makes the most of it when it is down in the street itself.
    float adapted = 1.0 - 0.8 * smoothstep(60.0, 400.0, distanceM);
    vec3 ambient = (baked.walls * facing + keyColor * vec3(0.085, 0.07, 0.05)) * (0.4 + 0.6 * adapted) * ((1.0 - baked.sky) * open);
    open *= mix(0.42 * adapted, 1.0, baked.sky);
    if (!hasLightProbe)
        ambient += 0.8 * ambientLight(surface.normal).ggg * open;
    if (surface.mirror > 0.0)
        surface.emission += surface.mirror * reflection(surface, baked, toEye, distanceM);
    BASE_COLOR = vec4(albedo, 1.0);
    NORMAL = surface.normal;
    ROUGHNESS = surface.roughness;
    METALNESS = 0.0;
    SPECULAR_AMOUNT = 0.15;
    OCCLUSION_AMOUNT = open;
    EMISSIVE_COLOR = surface.emission + albedo * (baked.lamps + ambient);

    bakedSun = baked.sun;
    // The cascades would stripe a face that the light only grazes.
    bakedShare = max(smoothstep(0.6 * cascadeReachM, 0.9 * cascadeReachM, distanceM),
                     1.0 - smoothstep(0.26, 0.38, abs(dot(normalize(vNormal), keyDirection))));
    hillSun = baked.hills * surface.sun;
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

// Alpha is for Occlusion.qml.
void POST_PROCESS()
{
    vec3 toEye = CAMERA_POSITION - vPosition;
    COLOR_SUM = vec4(hazed(DIFFUSE.rgb + SPECULAR + EMISSIVE, normalize(toEye), length(toEye)), gl_FragCoord.w);
}
