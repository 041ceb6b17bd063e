VARYING vec4 vPatch;

// Its color is added to the ground, and its alpha darkens it.
void MAIN()
{
    vec2 at = vPatch.xy * vPatch.xy;
    float shadow = vPatch.z * (1.0 - smoothstep(0.15, 1.0, dot(at, at)));
    float along = 0.5 + 0.5 * vPatch.y;
    float beam = vPatch.w * smoothstep(0.0, 0.15, along) * (1.0 - along) * (1.0 - along)
        * (1.0 - smoothstep(0.1, 0.35 + 0.65 * along, abs(vPatch.x)));
    FRAGCOLOR = vec4(vec3(1.0, 0.9, 0.7) * (beam * (isHdr ? 0.2 : 0.45)), isHdr ? 1.25 * shadow : shadow);
}
