VARYING vec3 vDirection;

void MAIN()
{
    vDirection = VERTEX;
    POSITION = PROJECTION_MATRIX * vec4(mat3(VIEW_MATRIX) * VERTEX * 1000.0, 1.0);
    POSITION.z = 0.9999999 * POSITION.w;
}
