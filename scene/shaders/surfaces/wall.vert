// For each BuildingUse: the bay and the window's width in meters, then its sill and head in storeys.
const vec4 windowStyles[8] = vec4[](vec4(3.1, 1.2, 0.33, 0.78), vec4(2.9, 1.25, 0.28, 0.82),
                                    vec4(2.7, 2.05, 0.28, 0.84), vec4(5.2, 1.6, 0.24, 0.8),
                                    vec4(5.0, 3.2, 0.52, 0.84), vec4(4.0, 0.8, 0.5, 0.78),
                                    vec4(3.9, 1.6, 0.22, 0.8), vec4(4.5, 0.9, 0.35, 0.75));
const vec4 curtainWall = vec4(1.7, 1.6, 0.2, 0.98);

// Unpacks wallPaint().
//   vUv: in bays and storeys       vKind: use, material, door + 2 shops, variation
//   vSize: meters a bay, meters a storey, bays, storeys
//   vWindow: half its width, its sill and its head in meters, and whether it is arched
void MAIN()
{
    int code = int(COLOR.a);
    int use = code & 7;
    int material = (code >> 3) & 7;
    float variation = float(code >> 16);
    bool isChurch = use == 3;
    bool isGlass = material == 6;
    vec4 style = isGlass ? curtainWall : windowStyles[use];
    if (!isGlass)
        style.xy *= 0.9 + 0.25 * fract(variation * vec2(0.37, 0.61));

    float storeys = float((code >> 9) & 127);
    if (isChurch)
        storeys = max(1.0, floor(UV1.y / 11.0));
    float bays = max(1.0, floor(UV1.x / style.x + 0.35));
    float storeyM = max(UV1.y, 0.5) / storeys;
    float bayM = max(UV1.x, 0.01) / bays;
    bool hasWindows = (code & 64) != 0 && storeyM > 1.9 && (isGlass || bayM > style.y + 0.5);

    vPosition = VERTEX + MODEL_MATRIX[3].xyz;
    vNormal = NORMAL;
    vColor = COLOR.rgb;
    vUv = UV0 / vec2(bayM, storeyM);
    vKind = vec4(use, material, (code >> 7) & 3, variation);
    vSize = vec4(bayM, storeyM, bays, storeys);
    vWindow = vec4(hasWindows ? 0.5 * (isGlass ? bayM - 0.1 : style.y) : -1.0, style.zw * storeyM,
                   isChurch || (use == 6 && fract(variation * 0.23) < 0.5));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
