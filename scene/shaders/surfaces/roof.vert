void MAIN()
{
    vPosition = VERTEX + MODEL_MATRIX[3].xyz;
    vNormal = NORMAL;
    vColor = mix(COLOR.rgb, unpackedColor(UV1.y), roofAccent);
    vUv = UV0;
    vKind = COLOR.aaaa;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
