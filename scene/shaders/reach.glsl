// In the world, where vPosition is in the scene, whose origin follows the eye.
vec3 place;
// From 0 to 1, evenly over neighboring pixels and over the samples of one.
float dither;

vec2 onLightMap(vec2 offset, vec2 axis)
{
    return vec2(dot(offset, axis), offset.x * axis.y - offset.y * axis.x) + 0.5;
}

// light_map.h says what the channels hold. A software renderer pays dearly for each lookup.
vec2 landLight()
{
    vec2 at = onLightMap(place.xz - landMapCenter, landMapFrame.xy);
    // Only a very high eye sees past the map.
    float beyond = smoothstep(0.46, 0.5, max(abs(at.x - 0.5), abs(at.y - 0.5)));
    return mix(textureLod(landMap, at, 0.0).rg, vec2(1.0), beyond);
}

// Each level of detail has a ring around the eye, from reachM.x to reachM.y. Where two meet, each
// takes the pixels that the other leaves, so one dissolves into the next as the eye moves.
void enterRing()
{
    place = vPosition + sceneOrigin;
    dither = fract(dot(floor(gl_FragCoord.xy), vec2(0.7549, 0.5698)) + 0.618 * sampleIndex);
#if !IS_SOLID
    float awayM = distance(vPosition.xz, eyePosition.xz) * (1.0 + 0.08 * dither);
    if (awayM < reachM.x || awayM >= reachM.y || (isMirror && vPosition.y < mirrorLevelM - 0.3))
        discard;
#endif
}

// For what is not cut to the crop beforehand.
void keepToCutOut()
{
    if (cutOut.z > 0.0 && distance(place.xz, cutOut.xy) > cutOut.z)
        discard;
}

float beyondDataM()
{
    return length(max(abs(place.xz - dataBounds.xy) - dataBounds.zw, 0.0));
}

vec3 ringGlow(float distanceM)
{
    if (ring.z == 0.0)
        return vec3(0.0);
    float offPx = abs(distance(place.xz, ring.xy) - ring.z) * focalLengthPx / distanceM;
    return vec3(0.1, 0.5, 2.0) * (1.0 - smoothstep(3.0, 5.0, offPx));
}
