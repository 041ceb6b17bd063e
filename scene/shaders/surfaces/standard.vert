// For ground, water and structures. Only the ground has a layer in UV1.
void MAIN()
{
    vPosition = VERTEX + MODEL_MATRIX[3].xyz;
    vNormal = NORMAL;
    vColor = COLOR.rgb;
    vUv = UV0;
    vKind = vec4(COLOR.a, UV1.y, 0.0, 0.0);
    POSITION = sunk(MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0), MODELVIEWPROJECTION_MATRIX, sunkLayers - UV1.x);
}
