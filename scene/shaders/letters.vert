VARYING vec2 vUv;
VARYING vec4 vInk;

// lettering.h says what the vertices carry.
void MAIN()
{
    vec3 toEye = CAMERA_POSITION - MODEL_MATRIX[3].xyz - VERTEX;
    vec3 light = 0.85 * skyLight + keyColor * (0.12 + 0.3 * max(dot(NORMAL, keyDirection), 0.0))
        + night * (COLOR.a > 0.5 ? vec3(1.9) : vec3(0.4, 0.3, 0.2));
    vUv = UV0;
    vInk = vec4(COLOR.rgb * light, 1.0 - smoothstep(0.7, 0.87, length(toEye) / (UV1.x * rangeScale)));
    // Nearer by a little, so that the depth test keeps it in front of its board.
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + 0.002 * toEye, 1.0);
}
