VARYING vec3 vDirection;

// One triangle over all of the picture. A box around the eye would be clipped at the eye itself,
// where a rasterizer may lose a face of it.
void MAIN()
{
    vec2 slope = (VERTEX.xy + PROJECTION_MATRIX[2].xy) / vec2(PROJECTION_MATRIX[0].x, PROJECTION_MATRIX[1].y);
    vDirection = vec3(slope, -1.0) * mat3(VIEW_MATRIX);
    POSITION = vec4(VERTEX.xy, 0.9999999, 1.0);
}
