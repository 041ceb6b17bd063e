// As WallMaterial.
const float plaster = 0.0;
const float brick = 1.0;
const float stone = 2.0;
const float wood = 3.0;
const float concrete = 4.0;
const float metal = 5.0;
const float glazing = 6.0;

const vec3 whitePaint = vec3(0.72, 0.69, 0.62);
const vec3 roomLight = vec3(1.0, 0.62, 0.28);

// In meters from the bottom middle of its bay.
struct Opening {
    float halfWidth; // negative if there is none
    float sill;
    float head;
    float arch;
};

// The square of a facade that a pixel lies in.
struct Bay {
    vec2 meters; // on the whole facade
    vec2 at;     // from its own bottom middle
    vec2 blur;
    float storey;
    float chance;
    float material;
    bool isShop;
    bool isDoor;
    bool hasBalcony;
    bool isRusticated;
    Opening opening;
};

Bay bayOfPixel()
{
    ivec4 kind = ivec4(vKind + 0.5);
    vec2 counts = floor(vSize.zw + 0.5);
    vec2 cell = floor(vUv);
    Bay bay;
    bay.meters = vUv * vSize.xy;
    bay.at = (vUv - cell - vec2(0.5, 0.0)) * vSize.xy;
    bay.blur = max(fwidth(bay.meters), 0.004);
    bay.storey = cell.y;
    bay.chance = hash(cell + vec2(kind.x + 7 * int(counts.x), floor(100.0 * vSize.x + 0.5)));
    bay.material = float(kind.y);
    bool isEntry = cell.y == 0.0 && vSize.x > 1.4;
    bay.isShop = isEntry && (kind.z & 1) != 0;
    bay.isDoor = isEntry && ((kind.w >> (int(cell.x) & 15)) & 1) != 0;
    bay.isRusticated = cell.y == 0.0 && (kind.z & 4) != 0 && counts.y > 1.0;
    float every = floor(vStyle.z + 0.5);
    bay.hasBalcony = every > 0.0 && cell.y > 0.0 && cell.y < counts.y
                     && floor(mod(min(cell.x, counts.x - 1.0 - cell.x) + 0.5, every)) == step(1.5, every);
    bay.opening = Opening(vWindow.x, bay.hasBalcony ? 0.15 : vWindow.y, vWindow.z, floor(vWindow.w + 0.5));
    if (bay.isShop) {
        bay.opening = Opening(0.5 * vSize.x - 0.25, bay.isDoor ? 0.08 : 0.45, min(0.76 * vSize.y, 4.0), 0.0);
    } else if (bay.isDoor) {
        bay.opening = Opening(vWindow.x > 1.4 ? 1.6 : min(0.27 * vSize.x, 0.3 + 0.085 * vSize.y), 0.18, min(0.82 * vSize.y, 4.8), bay.opening.arch);
    } else if (cell.y == counts.y && (kind.z & 2) != 0) {
        bay.at.x = bay.meters.x - 0.5 * counts.x * vSize.x;
        bay.opening = Opening(0.38, 0.4, 1.3, 0.0);
    } else if (cell.y < 0.0 || cell.y >= counts.y) {
        bay.opening.halfWidth = -1.0;
    }
    return bay;
}

float coverage(Opening opening, vec2 at, float grownM, vec2 blur)
{
    float halfWidth = max(opening.halfWidth + grownM, 0.0);
    float head = opening.head + grownM;
    if (opening.arch > 0.0) {
        float across = min(abs(at.x) / max(halfWidth, 0.01), 1.0);
        // A pointed arch is two arcs, each around the foot of the other.
        float shift = step(2.5, opening.arch);
        float radius = 1.0 + shift;
        float drop = 1.0 + 0.732 * shift - sqrt(max(radius * radius - (across + shift) * (across + shift), 0.0));
        head -= halfWidth * (opening.arch < 1.5 ? 0.25 * across * across : drop);
    }
    return band(at.x, -halfWidth, halfWidth, blur.x) * band(at.y, opening.sill - grownM, head, blur.y);
}

// A direction as the wall sees it: how far it goes right and up for each meter out.
vec2 slantOf(vec3 direction, vec3 normal)
{
    return vec2(dot(direction.xz, vec2(normal.z, -normal.x)), direction.y) / max(dot(direction, normal), 0.08);
}

vec3 leaning(vec3 normal, vec2 lean)
{
    return normalize(normal + vec3(normal.z * lean.x, lean.y, -normal.x * lean.x));
}

