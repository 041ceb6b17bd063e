// vKind: the MoldPart, the height within the crown from 0 to 1, and the meters above the foot.
void MAIN()
{
    float part = COLOR.a;
    vec3 foot = INSTANCE_MODEL_MATRIX[3].xyz;
    float awayM = distance(foot, eyePosition);
    if (part == 2.0) {
        float shrunk = smoothstep(0.6 * detailM, 0.98 * detailM, awayM) + 0.45 * (1.0 - smoothstep(8.0, 30.0, awayM));
        VERTEX -= vec3(UV0, UV1.x) * shrunk;
    }
    // From afar a wood has fewer trees, and those that stay spread to fill the gaps.
    if (INSTANCE_DATA.w > 0.0) {
        VERTEX.xz *= sqrt(clamp(0.85 * awayM / thinningM, 1.0, 4.5));
        VERTEX *= 1.0 - smoothstep(0.85, 1.0, INSTANCE_DATA.w * awayM / thinningM);
    }
    vPosition = (INSTANCE_MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 turned = vec3(INSTANCE_MODEL_MATRIX * vec4(NORMAL.x, 0.0, NORMAL.z, 0.0)) / length(INSTANCE_MODEL_MATRIX[0].xyz);
    vNormal = turned + vec3(0.0, NORMAL.y * (part == 1.0 ? 0.45 : 1.0), 0.0);
    vColor = COLOR.rgb * (part == 1.0 || part == 2.0 ? INSTANCE_DATA.rgb : vec3(1.0));
    vKind = vec4(part, clamp((VERTEX.y - 0.3) / 0.7, 0.0, 1.0), vPosition.y - foot.y, 0.0);
    COLOR = vec4(1.0); // Quick 3D would tint an instance's sky light with it
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
