Surface describeSurface(vec3 toEye, float distanceM)
{
    return waterSurface(toEye, distanceM);
}
