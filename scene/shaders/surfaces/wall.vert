// Unpacks wallPaint(), and its row of facadeTable().
//   vUv: in bays and storeys
//   vKind: the row, the WallMaterial, flags (1 shops, 2 a gable window, 4 rusticated, 8 floodlit), the doors
//   vSize: meters a bay, meters a storey, bays, storeys
//   vWindow: half its width, its sill and its head in meters, and its Arch
//   vStyle: the cornice and the surround in meters, the bays to a balcony, the width of a shutter
//   vPaint: of shutters and doors, and whether the frames are dark
void MAIN()
{
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
// Quick 3D binds no textures when it only draws depth.
#if !QSSG_ENABLE_DEPTH_PASS && !QSSG_ENABLE_ORTHO_SHADOW_PASS
    int kind = int(COLOR.a);
    ivec2 words = ivec2(UV1);
    int row = kind & 511;
    vec4 window = texelFetch(facadeMap, ivec2(0, row), 0);
    vec4 style = texelFetch(facadeMap, ivec2(1, row), 0);
    vec4 paint = texelFetch(facadeMap, ivec2(2, row), 0);
    vec2 sizeM = 0.01 * vec2(words.y & 4095, words.y >> 12);
    float halfWidth = style.y == 0.0 && window.z > 0.95 ? 0.5 * sizeM.x - 0.04 : 0.5 * window.x;
    float sill = window.y * sizeM.y;
    float shutter = min(halfWidth, 0.5 * sizeM.x - halfWidth - 0.12);

    vPosition = VERTEX + MODEL_MATRIX[3].xyz;
    vNormal = NORMAL;
    vColor = COLOR.rgb;
    vUv = UV0;
    vKind = vec4(row, (kind >> 9) & 7, ((kind >> 13) & 1) + ((kind >> 14) & 2) + 4 * int(paint.w), words.x & 65535);
    vSize = vec4(sizeM, words.x >> 16, kind >> 16);
    vWindow = vec4((kind & 4096) != 0 ? halfWidth : -1.0, sill, min(window.z * sizeM.y, sill + window.w), paint.z);
    vStyle = vec4(min(style.x, 0.08 * sizeM.y * vSize.w), style.y, (kind & 16384) != 0 ? style.z : 0.0, shutter > 0.3 ? style.w * shutter : 0.0);
    vPaint = vec4(unpackedColor(paint.x), paint.y);
#endif
}
