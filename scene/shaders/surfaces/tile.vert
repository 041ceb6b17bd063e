void MAIN()
{
    vPosition = VERTEX;
    vNormal = NORMAL;
    vUv = window.xy + UV0 * window.zw;
    POSITION = pushedBack(MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0), pushLayers);
}
