VARYING vec3 vPlace; // the side from -1 to 1, the meters along, and the meters from the eye

void MAIN()
{
    float distanceM = distance(VERTEX + MODEL_MATRIX[3].xyz, CAMERA_POSITION);
    float halfWidthM = max(0.55, 2.2 * unitPx * distanceM / focalLengthPx);
    vec3 position = VERTEX + NORMAL * halfWidthM + vec3(0.0, 0.08 + 0.25 * (halfWidthM - 0.5), 0.0);
    vPlace = vec3(UV0, distanceM);
    POSITION = sunk(MODELVIEWPROJECTION_MATRIX * vec4(position, 1.0), MODELVIEWPROJECTION_MATRIX, -4.0);
}
