// Much like a sine of whole turns, and cheaper.
float swing(float turns)
{
    float ramp = 2.0 * fract(turns) - 1.0;
    return 4.0 * ramp * (1.0 - abs(ramp));
}

// tree_mesh.h says what the vertices carry. INSTANCE_DATA holds the tint and the rank.
//   vKind: whether it is foliage, whether it is the core, the meters above the foot, and how
//   much of the sky shows through its bare twigs
void MAIN()
{
    int part = int(COLOR.a) & 7;
    bool isEvergreen = COLOR.a >= 8.0;
    vec3 foot = INSTANCE_MODEL_MATRIX[3].xyz;
    float awayM = distance(foot, eyePosition);
    float chance = fract(37.0 * INSTANCE_DATA.r);
    float far = smoothstep(0.6 * detailM, 0.98 * detailM, awayM);
    float leaves = isEvergreen ? 1.0 : clamp(1.4 * season.x - 0.4 * chance, 0.0, 1.0);
    vec3 offset = vec3(UV0, UV1.x);
    vec3 middle = VERTEX - offset;
    float phase = fract(dot(middle, vec3(14.5, 9.1, 11.6)));
    if (part >= 1 && part <= 4) {
#if QSSG_ENABLE_ORTHO_SHADOW_PASS
        float fineM = fineShadowsM;
#else
        float fineM = fineLeavesM;
#endif
        float fine = 1.0 - smoothstep(0.55 * fineM, 0.98 * fineM + 0.01, awayM);
        float bald = smoothstep(0.6 * tuftsM, 0.98 * tuftsM, awayM);
        float leaf = mix(2.15, 1.0, fine);
        float size = part == 4 ? fine : part == 3 ? leaf * (1.0 - far) : mix(leaf, 5.0, far) * (1.0 - bald);
        if (part == 1)
            size = mix(mix(0.72, isEvergreen ? 0.35 : 0.0, fine) * leaves * leaves, mix(1.0, 0.8 + 0.2 * bald, leaves), smoothstep(0.0, 0.3 + 0.7 * leaves, far));
        else
            size *= clamp(5.0 * leaves - 4.0 * abs(2.0 * phase - 1.0), 0.0, 1.0);
        VERTEX = middle + offset * size;
    }
    if (far < 1.0) {
        float gust = swing(0.14 * clockS + 0.008 * foot.x + 0.3 * chance) + 0.4 * swing(0.37 * clockS + chance + middle.x);
        float flutter = part >= 2 ? swing(0.6 * clockS + phase) * 3.0 * length(middle.xz) : 0.0;
        VERTEX += (vec3(0.009, 0.0, 0.004) * (gust * VERTEX.y * VERTEX.y) + 0.003 * flutter) * (1.0 - far);
    }
    // From afar a wood has fewer trees, and those that stay spread to fill the gaps.
    if (INSTANCE_DATA.w > 0.0) {
        VERTEX.xz *= sqrt(clamp(0.85 * awayM / thinningM, 1.0, 4.5));
        VERTEX *= 1.0 - smoothstep(0.85, 1.0, INSTANCE_DATA.w * awayM / thinningM);
    }
    vPosition = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vNormal = mat3(INSTANCE_MODEL_MATRIX) * NORMAL / length(INSTANCE_MODEL_MATRIX[1].xyz);
    vColor = COLOR.rgb * (part > 0 ? INSTANCE_DATA.rgb : vec3(1.0));
    if (part > 0 && !isEvergreen) {
        vec3 turned = vColor.g * mix(vec3(2.1, 1.35, 0.14), vec3(1.9, 0.62, 0.1), fract(7.0 * chance));
        vColor = mix(vColor * (1.0 + season.z * vec3(0.45, 0.3, 0.0)), turned, smoothstep(0.6 * chance, 0.6 * chance + 0.5, season.y));
        if (part == 1)
            vColor = mix(vec3(0.1, 0.08, 0.065), vColor, leaves);
    }
    vKind = vec4(part > 0, part == 1, vPosition.y - foot.y, part == 1 ? (1.0 - leaves) * (1.0 - 0.4 * far) : 0.0);
    COLOR = vec4(1.0); // Quick 3D would tint an instance's sky light with it
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
