vec2 turned(vec2 offset, float angle)
{
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
}

// figure_mesh.h says what the vertices carry. INSTANCE_DATA holds the packed tint, the meters
// traveled (below -1 by its height above the ground, if it is fixed), the gait and the rank.
//   vKind: the Finish, whether its lights are on, and the meters above the ground
void MAIN()
{
    int finish = int(COLOR.a) & 15;
    int motion = int(COLOR.a) >> 4;
    float phase = INSTANCE_DATA.y * UV1.x;
    vec3 normal = NORMAL;
    if (motion == 1 || motion == 2) {
        vec3 hub = vec3(UV1.y, UV0);
        float steer = motion == 2 ? -INSTANCE_DATA.z : 0.0;
        VERTEX -= hub;
        VERTEX.yz = turned(VERTEX.yz, -phase);
        VERTEX.xz = turned(VERTEX.xz, steer);
        VERTEX += hub;
        normal.yz = turned(normal.yz, -phase);
    } else if (motion > 2) {
        vec2 swing = vec2(sin(phase + UV1.y), cos(phase + UV1.y));
        if (motion == 3)
            swing = vec2(swing.x, max(swing.y, 0.0)) * INSTANCE_DATA.z;
        VERTEX.zy += vec2(-1.0, 1.0) * UV0 * swing;
    }
    vec3 foot = INSTANCE_MODEL_MATRIX[3].xyz;
    VERTEX *= 1.0 - smoothstep(0.88, 1.0, INSTANCE_DATA.w * distance(foot, eyePosition) / thinningM);

    vec3 tint = unpackedColor(INSTANCE_DATA.x);
    float pick = fract(dot(tint, vec3(37.7, 91.3, 53.9)));
    vColor = COLOR.rgb * (finish >= 1 && finish <= 6 ? tint : vec3(1.0));
    if (finish == 12)
        vColor = mix(vec3(0.72, 0.46, 0.33), vec3(0.2, 0.1, 0.055), pick * pick);
    else if (finish == 13)
        vColor = mix(vec3(0.02, 0.035, 0.075), vec3(0.11, 0.1, 0.085), fract(7.0 * pick));
    vPosition = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vNormal = mat3(normalize(INSTANCE_MODEL_MATRIX[0].xyz), normalize(INSTANCE_MODEL_MATRIX[1].xyz),
                   normalize(INSTANCE_MODEL_MATRIX[2].xyz)) * normal;
    vUv = vec2(VERTEX.x * length(INSTANCE_MODEL_MATRIX[0].xyz), 0.0);
    vKind = vec4(finish, step(0.0, INSTANCE_DATA.y), vPosition.y - foot.y + max(-1.0 - INSTANCE_DATA.y, 0.0), 0.0);
    COLOR = vec4(1.0); // Quick 3D would tint an instance's sky light with it
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
