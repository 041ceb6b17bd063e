vec3 anyColor(float chance)
{
    vec3 color = fract(chance * vec3(13.0, 47.0, 91.0));
    return mix(color * color, vec3(color.r), 0.45) * vec3(1.0, 0.85, 0.7);
}

// The color of what one sees through a pane, in a box of a room that is brightest under its lamp.
vec3 roomBehind(Bay bay, vec2 pane, vec2 slant)
{
    float depthM = 3.2 + 2.0 * bay.chance;
    float halfM = max(0.5 * vSize.x, 1.5);
    vec2 far = vec2(slant.x < 0.0 ? halfM : -halfM, slant.y < 0.0 ? max(vSize.y - 0.3, bay.opening.head + 0.1) : 0.0);
    vec2 reach = abs(far - pane) / max(abs(slant), 0.001);
    float inM = min(min(reach.x, reach.y), depthM);
    vec2 hit = pane - slant * inM;
    float seed = floor(bay.chance * 512.0);
    vec3 color = mix(vec3(0.66, 0.62, 0.54), anyColor(bay.chance), 0.25);
    if (inM == reach.y) {
        color = slant.y < 0.0 ? vec3(0.75) : vec3(0.3, 0.2, 0.12);
    } else {
        float alongM = inM == depthM ? hit.x : inM + 9.0;
        color *= inM == depthM ? 0.85 : 0.68;
        if (bay.isShop) {
            // Shelves in bays, with small goods in a few shades of one color.
            vec2 shelf = vec2(alongM / 0.11, hit.y / 0.38);
            float goods = hash(floor(shelf * vec2(0.34, 1.0)) + seed);
            bool isFilled = fract(shelf.y) < 0.3 + 0.5 * goods && fract(shelf.x) < 0.8 && goods > 0.15;
            if (hit.y < 2.0 && fract(alongM / 1.7 + bay.chance) < 0.7)
                color = fract(shelf.y) < 0.09 ? color : isFilled ? 0.8 * mix(anyColor(goods), vec3(0.6, 0.45, 0.3) * goods, 0.55) : 0.22 * color;
        } else {
            // A cupboard, a sofa, or a picture.
            float piece = hash(vec2(floor(alongM / 1.1), seed));
            if (abs(fract(alongM / 1.1) - 0.5) < 0.4 && hit.y < 2.1 * piece + 0.3 && (piece < 0.65 || hit.y > 1.2))
                color = 0.45 * anyColor(piece);
        }
    }
    if (bay.isShop && inM == reach.y && slant.y < 0.0)
        color *= 0.6 + 7.0 * (1.0 - smoothstep(0.06, 0.12, length(fract(vec2(hit.x, inM) / 1.1) - 0.5)));
    // A table or a display stands in the middle of the floor.
    vec2 midway = pane - slant * 1.2;
    float standM = 0.75 + 0.7 * fract(bay.chance * 37.0) * (1.0 - smoothstep(0.12, 0.22, abs(midway.x - 0.3)));
    if (inM > 1.2 && abs(midway.x) < 0.3 + 0.6 * bay.chance && midway.y < standM)
        color = anyColor(fract(bay.chance * 3.0)) * (0.08 + 0.3 * midway.y);
    vec3 fromLamp = vec3(hit.x, hit.y - vSize.y + 0.6, inM - 1.6);
    return color * (0.3 + 1.1 / (1.0 + 0.45 * dot(fromLamp, fromLamp)));
}

// The share of a pane that curtains or a blind cover.
float curtainsAt(Bay bay, vec2 pane)
{
    float drawn = fract(bay.chance * 11.0);
    float kind = fract(bay.chance * 29.0);
    Opening opening = bay.opening;
    if (kind < 0.45)
        return 1.0 - band(pane.x, -opening.halfWidth * drawn - 0.1, opening.halfWidth * drawn + 0.1, bay.blur.x + 0.02);
    return kind < 0.68 ? band(pane.y, mix(opening.head, opening.sill, 0.8 * drawn), 99.0, bay.blur.y) : 0.0;
}

