void MAIN()
{
    vPosition = VERTEX + MODEL_MATRIX[3].xyz;
    vNormal = NORMAL;
    vUv = window.xy + UV0 * window.zw;
    POSITION = sunk(MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0), MODELVIEWPROJECTION_MATRIX, sunkLayers);
}
