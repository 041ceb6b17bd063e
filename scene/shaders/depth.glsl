// Things in one plane are told apart by pushing the lower ones a little deeper into the picture.
vec4 pushedBack(vec4 clipPosition, float layers)
{
    return clipPosition + vec4(0.0, 0.0, layers * 1.5e-6 * clipPosition.w, 0.0);
}

