VARYING vec3 vColor;

void MAIN()
{
    vColor = COLOR.rgb * (0.72 + 0.4 * dot(NORMAL, vec3(-0.75, 0.62, 0.2)));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
