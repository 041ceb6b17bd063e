// vKind: whether it is the roof, the meters above the foot, and whether it is stout enough for rooms.
void MAIN()
{
    bool isRoof = COLOR.a == 3.0;
    mat4 model = INSTANCE_MODEL_MATRIX;
    VERTEX *= 1.0 - smoothstep(0.8, 1.0, INSTANCE_DATA.w * distance(model[3].xyz, eyePosition) / thinningM);
    vPosition = (model * vec4(VERTEX, 1.0)).xyz;
    vec3 squares = vec3(dot(model[0], model[0]), dot(model[1], model[1]), dot(model[2], model[2]));
    vNormal = normalize(mat3(model) * (NORMAL / squares));
    vColor = isRoof ? mix(unpackedColor(INSTANCE_DATA.y), unpackedColor(INSTANCE_DATA.z), roofAccent)
                    : unpackedColor(INSTANCE_DATA.x);
    vKind = vec4(isRoof, vPosition.y - model[3].y, squares.y < 200.0 * squares.x, 0.0);
    COLOR = vec4(1.0); // Quick 3D would tint an instance's sky light with it
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
