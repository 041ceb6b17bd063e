VARYING vec4 vPatch; // across and along from -1 to 1, the shadow's depth and the beam's strength

// figure_mesh.h says what the vertices carry, and figure.vert the instances.
void MAIN()
{
    bool isBeam = COLOR.a > 0.5;
    float awayM = distance(INSTANCE_MODEL_MATRIX[3].xyz, CAMERA_POSITION);
    float strength = 1.0 - smoothstep(0.6, 0.88, INSTANCE_DATA.w * awayM / thinningM);
    if (isBeam) {
        strength *= night * step(0.0, INSTANCE_DATA.y);
    } else if (!hasCascades) {
        // Its far side reaches away from the sun.
        vec2 away = -vec2(dot(keyDirection, normalize(INSTANCE_MODEL_MATRIX[0].xyz)), dot(keyDirection, normalize(INSTANCE_MODEL_MATRIX[2].xyz)));
        VERTEX.xz += away * step(0.0, away * UV0 * vec2(1.0, -1.0)) * (0.55 * min(UV1.x, 2.5) * (1.0 - night));
    }
    vPatch = vec4(UV0, isBeam ? vec2(0.0, strength) : vec2(strength * (hasCascades ? 0.5 : 0.62), 0.0));
    COLOR = vec4(1.0);
    POSITION = sunk(INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX * step(0.001, strength), 1.0), VIEWPROJECTION_MATRIX, -4.0);
}
