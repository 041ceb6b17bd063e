// What fills an opening, as the shares of a pixel are mixed.
struct Filling {
    vec3 joinery;
    float glass; // of the opening
    vec3 inside; // behind the glass, in the light from outside
    vec3 room;   // and in its own
    vec2 lean;
    float sun;
    float open;
};

// It lies deeper than the wall, so it shifts with the view and bares the reveal.
void recess(inout Filling filling, Bay bay, vec3 wall, vec4 style, vec3 toEye, vec3 normal, float nearness)
{
    Opening opening = bay.opening;
    vec2 slant = slantOf(toEye, normal);
    float depthM = bay.isDoor ? style.x + 0.12 : style.x;
    vec2 pane = bay.at - clamp(slant, -4.0, 4.0) * depthM;
    float inPane = coverage(opening, pane, 0.0, bay.blur);
    vec2 sizeM = vec2(2.0 * opening.halfWidth, opening.head - opening.sill);
    vec2 share = (pane + vec2(opening.halfWidth, -opening.sill)) / sizeM;
    vec2 panes = bay.isDoor ? vec2(ceil(sizeM.x / 1.15), bay.isShop ? 1.0 : 4.0) : bay.isShop ? vec2(1.0) : style.yz;
    // Of two rows of panes, the upper is a transom light.
    float rows = panes.y == 2.0 ? share.y / 0.7 : share.y * panes.y;
    vec2 paneM = sizeM / vec2(panes.x, panes.y == 2.0 ? 1.43 : panes.y);
    float barM = panes.y > 2.0 ? 0.03 : 0.06;
    float bars = max(lines(share.x * panes.x, (panes.x == 2.0 ? 0.075 : barM) / paneM.x, bay.blur.x / paneM.x), lines(rows, barM / paneM.y, bay.blur.y / paneM.y));
    float glass = coverage(opening, pane, bay.material == glazing ? -0.02 : -0.065, bay.blur) * (1.0 - bars);
    if (bay.isDoor && !bay.isShop) {
        filling.joinery *= 0.75 + 0.4 * glass;
        glass *= step(0.75, share.y) * step(sizeM.y, 4.0);
    }
    filling.glass = mix(filling.glass, glass, nearness);
    filling.joinery = mix(filling.joinery, (isRich ? 0.95 : 0.55) * wall, (1.0 - inPane) * nearness);
    if (!isRich)
        return;

    vec2 beyond = vec2(abs(pane.x) - opening.halfWidth, abs(share.y - 0.5) * sizeM.y - 0.5 * sizeM.y);
    vec2 reveal = beyond.x / max(abs(slant.x), 0.01) > beyond.y / max(abs(slant.y), 0.01) ? vec2(-sign(pane.x), 0.0) : vec2(0.0, sign(0.5 - share.y));
    filling.lean = (4.0 * reveal * (1.0 - inPane) + 0.035 * glass * (fract(bay.chance * vec2(19.0, 43.0)) - 0.5 + 0.6 * (share - 0.5))) * nearness;
    filling.sun = mix(1.0, coverage(opening, pane + slantOf(keyDirection, normal) * depthM, 0.0, bay.blur + 0.02), inPane * nearness)
                  * smoothstep(0.0, 0.1, dot(keyDirection, normal));
    filling.open = mix(1.0, 0.5 + 0.45 * coverage(opening, pane + vec2(0.0, 0.1), -0.12, vec2(0.35)), nearness);
    if (style.w == 1.0) {
        filling.inside = 0.07 * anyColor(hash(floor(pane / 0.22)) * step(bay.blur.x, 0.08));
        return;
    }
    float sharpness = 1.0 - smoothstep(0.04, 0.14, max(bay.blur.x, bay.blur.y));
    if (sharpness > 0.0)
        filling.room = mix(filling.room, roomBehind(bay, pane, slant), sharpness);
    if (!bay.isShop && !bay.isDoor && bay.material != glazing && opening.halfWidth < 1.3) {
        float curtains = curtainsAt(bay, pane) * nearness;
        vec3 cloth = mix(vec3(0.5, 0.48, 0.43), 0.5 * anyColor(bay.chance), 0.25) * (0.9 + 0.14 * sharpness * sin(42.0 * pane.x));
        filling.inside = mix(filling.inside, 0.5 * cloth, curtains);
        filling.room = mix(filling.room, cloth, curtains);
    }
}

// What lies on the wall around an opening: its surround, its sill and its shutters.
void dress(inout Surface surface, Bay bay, vec3 trim, vec3 normal)
{
    Opening opening = bay.opening;
    vec2 at = bay.at;
    float reachM = isRich ? 0.7 : 0.3;
    if (opening.halfWidth < 0.0 || bay.isShop || abs(at.x) > opening.halfWidth + vStyle.w + reachM
        || at.y < opening.sill - reachM || at.y > opening.head + reachM)
        return;
    float halfM = opening.halfWidth + vStyle.y;
    float ledge = band(at.x, -halfM - 0.05, halfM + 0.05, bay.blur.x);
    float under = ledge * band(at.y, opening.sill - 0.26, opening.sill - 0.08, bay.blur.y + 0.06);
    float surround = coverage(opening, at, vStyle.y, bay.blur);
    surface.albedo = mix(surface.albedo * (1.0 - (isRich ? 0.15 : 0.4) * under), trim, max(surround, ledge * band(at.y, opening.sill - 0.08, opening.sill, bay.blur.y)));
    float shutterM = bay.isDoor ? 0.0 : min(vStyle.w, opening.halfWidth);
    float shutters = band(abs(at.x), opening.halfWidth, opening.halfWidth + shutterM, bay.blur.x) * band(at.y, opening.sill, opening.head, bay.blur.y);
    vec3 paint = 1.5 * vPaint.rgb;
    if (isRich) {
        float slats = band(abs(at.x), opening.halfWidth + 0.06, opening.halfWidth + shutterM - 0.06, bay.blur.x);
        paint *= 1.1 - 0.6 * slats * lines(at.y / 0.075, 0.4, bay.blur.y / 0.075);
        vec2 sunward = clamp(slantOf(keyDirection, normal), -3.0, 3.0);
        vec2 fromSill = at + 0.12 * sunward;
        float shade = band(fromSill.x, -halfM - 0.05, halfM + 0.05, bay.blur.x + 0.02) * band(at.y, opening.sill - 0.08 - 0.12 * sunward.y, opening.sill - 0.08, bay.blur.y + 0.02);
        vec2 fromFrame = at + 0.04 * sunward;
        float raised = band(abs(fromFrame.x), -1.0, max(halfM, opening.halfWidth + shutterM), bay.blur.x) * band(fromFrame.y, opening.sill, opening.head, bay.blur.y);
        surface.sun *= (1.0 - shade) * (1.0 - raised * (1.0 - max(surround, shutters)));
    }
    surface.albedo = mix(surface.albedo, paint, shutters);
}

// The plinth, the cornice and the course above the ground floor.
void addCourses(inout Surface surface, Bay bay, vec3 trim, vec3 normal)
{
    float y = bay.meters.y;
    float eavesM = floor(vSize.w + 0.5) * vSize.y;
    float corniceM = max(vStyle.x, 0.14);
    if (y > 0.6 + bay.blur.y && abs(y - vSize.y) > 0.2 + bay.blur.y && y < eavesM - 3.0 * corniceM - bay.blur.y)
        return;
    float courses = band(y, eavesM - corniceM, eavesM + 0.02, bay.blur.y);
    float under = band(y, eavesM - 1.8 * corniceM, eavesM - corniceM, bay.blur.y + (isRich ? corniceM : 0.0));
    if (vStyle.x > 0.15 && vSize.w > 2.5) {
        courses += band(y, vSize.y - 0.08, vSize.y + 0.17, bay.blur.y);
        under += band(y, vSize.y - 0.2, vSize.y - 0.08, bay.blur.y);
    }
    vec3 plinth = mix(surface.albedo, vec3(0.3, 0.29, 0.27) * surface.albedo.g / (vColor.g + 0.01), 0.75) * 0.8;
    surface.albedo = mix(mix(surface.albedo * (1.0 - 0.3 * under), trim, courses), plinth, band(y, -0.5, 0.6, bay.blur.y));
    if (isRich)
        surface.sun *= 1.0 - band(y, eavesM - 0.5 * corniceM - 0.6 * vStyle.x * clamp(slantOf(keyDirection, normal).y, 0.0, 4.0), eavesM - 0.5 * corniceM, bay.blur.y + 0.04);
}

Surface describeSurface(vec3 toEye, float distanceM)
{
    Bay bay = bayOfPixel();
    vec3 normal = normalize(vNormal);
    bool isGlazed = bay.material == glazing;
    // No wall stays as white as its paint.
    vec3 color = vColor / (1.0 + 0.5 * vColor.g);
    Surface surface = matte(color * (isGlazed ? 0.45 : bay.storey < 0.0 || bay.isRusticated ? 0.85 : 1.0), normal, abs(bay.meters.y));
    vec3 trim = 0.9 * mix(vColor, whitePaint, bay.material == wood ? 1.0 : bay.material == stone ? 0.15 : 0.5);
    float hole = coverage(bay.opening, bay.at, 0.0, bay.blur);
    bool isSolidDoor = bay.isDoor && !bay.isShop;
    vec3 joinery = isSolidDoor ? 1.3 * vPaint.rgb : bay.isShop || vPaint.a > 0.5 ? 0.02 + 0.4 * vPaint.rgb : whitePaint;
    Filling filling = Filling(joinery, isSolidDoor ? 0.0 : isGlazed ? 0.95 : 0.78,
                              isGlazed ? 0.36 * vColor : vec3(0.018, 0.022, 0.028) * (1.0 + 7.0 * bay.chance * bay.chance * bay.chance),
                              vec3(0.36, 0.33, 0.28), vec2(0.0), 1.0, 1.0);
    vec2 lean = vec2(0.0);
    float nearness = 1.0 - smoothstep(0.4, 1.0, min(bay.blur.x, bay.blur.y) / (isRich ? 0.3 : 0.13));
    if (nearness > 0.0) {
        vec4 style = isRich ? texelFetch(facadeMap, ivec2(3, int(vKind.x + 0.5)), 0) : vec4(0.14, 2.0, 2.0, 0.0);
        Surface near = surface;
        if (!isGlazed) {
            Grain grain = grainOf(bay, style.w == 2.0 || bay.storey < 0.0);
            if (isRich)
                weatherWall(grain, bay);
            near.albedo *= grain.factor;
            lean = grain.lean * nearness;
            dress(near, bay, trim * (0.6 + 0.4 * min(grain.factor, 1.0)), normal);
            if (bay.material == wood) // corner boards
                near.albedo = mix(trim, near.albedo, band(bay.meters.x, 0.16, vSize.z * vSize.x - 0.16, bay.blur.x));
        }
        if (hole > 0.0)
            recess(filling, bay, vStyle.y > 0.0 ? trim : surface.albedo, style, toEye, normal, nearness);
        surface.albedo = mix(surface.albedo, near.albedo, nearness);
        surface.sun = mix(1.0, near.sun, nearness);
    }
    if (!isGlazed && bay.blur.y < 0.9)
        addCourses(surface, bay, trim, normal);
    if (bay.isShop)
        surface.albedo = mix(surface.albedo, 1.2 * vPaint.rgb, band(bay.at.y, bay.opening.head + 0.08, bay.opening.head + 0.6, bay.blur.y));

    // Windows smaller than a few pixels melt into one even tone.
    float melted = smoothstep(0.25, 0.6, max(bay.blur.x / vSize.x, bay.blur.y / vSize.y));
    hole = mix(hole, max(2.0 * bay.opening.halfWidth, 0.0) * (bay.opening.head - bay.opening.sill) / (vSize.x * vSize.y), melted);
    float glass = hole * filling.glass;
    surface.albedo = mix(surface.albedo, mix(filling.joinery, filling.inside, filling.glass), hole);
    if (isRich) {
        surface.normal = leaning(normal, mix(lean, filling.lean, hole));
        surface.sun *= mix(1.0, filling.sun, hole);
        surface.open = mix(1.0, filling.open, hole);
    } else if (bay.hasBalcony) {
        surface.albedo *= 1.0 - 0.55 * band(bay.at.x, -vWindow.x - 0.35, vWindow.x + 0.35, bay.blur.x) * band(bay.at.y, 0.0, 1.0, bay.blur.y) * (1.0 - melted);
    }
    float grazing = 1.0 - max(dot(toEye, normal), 0.0);
    surface.mirror = (isGlazed ? mix(0.6, 1.0, glass) : glass) * ((isGlazed ? (isRich ? 0.28 : 0.1) : 0.07) + 0.12 * mix(fract(7.0 * bay.chance), 0.5, melted) + 0.4 * grazing * grazing * grazing);
    if (!isRich) // seen from above, it mirrors the street
        surface.mirror *= mix(isGlazed ? 0.7 : 0.2, 0.75, smoothstep(0.25, -0.15, toEye.y));
    surface.roughness = mix(bay.material == metal ? 0.55 : 0.9, 0.25, glass);
    float lit = bay.isShop ? 0.3 + 0.8 * night : night * mix(step(bay.chance, 0.38 * night) * (0.9 + 6.0 * bay.chance), 0.8, melted);
    vec3 lamp = mix(roomLight, vec3(1.0, 0.86, 0.66), bay.isShop || isGlazed ? 0.8 : fract(53.0 * bay.chance) * (1.0 - melted));
    surface.emission = filling.room * glass * (lamp * lit + 0.085 * skyLight);
    if (night > 0.0 && vKind.z > 7.5)
        surface.emission += surface.albedo * vec3(1.0, 0.72, 0.42) * (night * (0.08 + 3.5 / (12.0 + surface.aboveGroundM)));
    return surface;
}
