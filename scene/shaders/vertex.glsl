// Layers that lie in one plane are told apart by sinking the lower ones, each by a fixed part of a
// pixel. A rasterizer's error in depth is such a part too, since it snaps corners to a grid, so this
// holds from the driver's seat to the horizon, where a fixed step in depth would not. The sinking
// grows evenly with depth, so a plane stays a plane however it is cut into triangles.
vec4 sunk(vec4 clipPosition, mat4 viewProjection, float layers)
{
    float sinkM = layers * clipPosition.w / (32.0 * focalLengthPx);
    // The rest is for the depth buffer's own rounding.
    return clipPosition - viewProjection[1] * sinkM + vec4(0.0, 0.0, layers * 4e-7 * clipPosition.w, 0.0);
}

// Undoes Color::packed().
vec3 unpackedColor(float packedColor)
{
    int rgb = int(packedColor);
    vec3 root = vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0;
    return root * root;
}
