VARYING vec3 vPlace; // the side from -1 to 1, the meters along, and the meters from the eye
VARYING vec4 vPaint; // its alpha is 1 in a gap

// Coat 0 is the navigator's ribbon. A trail has three: its rim, the way ahead and the way behind.
void MAIN()
{
    vec3 toEye = CAMERA_POSITION - VERTEX - MODEL_MATRIX[3].xyz;
    float distanceM = length(toEye);
    float halfWidthPx = coat == 0 ? 2.2 : coat == 1 ? 5.6 : coat == 2 ? 3.0 : 4.0;
    float halfWidthM = max(coat == 0 ? 0.55 : 0.05 * halfWidthPx, halfWidthPx * unitPx * distanceM / focalLengthPx);
    vec3 position = VERTEX + NORMAL * halfWidthM + vec3(0.0, 0.08 + 0.25 * max(halfWidthM - 0.5, 0.0), 0.0);
    if (coat > 0) {
        // From afar it faces the eye, and comes forward past roofs and coarse ground.
        vec3 side = cross(toEye / distanceM, cross(NORMAL, vec3(0.0, 1.0, 0.0)));
        vec3 facing = VERTEX + side / max(length(side), 0.05) * halfWidthM + 0.1 * toEye;
        position = mix(position, facing, smoothstep(60.0, 500.0, distance(CAMERA_POSITION.y, VERTEX.y) * 1.8));
    }
    vPlace = vec3(UV0, distanceM);
    vPaint = COLOR;
    POSITION = sunk(MODELVIEWPROJECTION_MATRIX * vec4(position, 1.0), MODELVIEWPROJECTION_MATRIX, -4.0);
}
