// For roofs, ground, water and structures. Only the ground has a layer in UV1.
void MAIN()
{
    vPosition = VERTEX;
    vNormal = NORMAL;
    vColor = COLOR.rgb;
    vUv = UV0;
    vKind = COLOR.aaaa;
    POSITION = pushedBack(MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0), pushLayers - UV1.x);
}
