// A constant, so that the cheap shaders are compiled without what only the rich ones show.
const bool isRich = @rich@;

// A card tests depth only after a shader that can discard, so it then shades what is hidden too.
#define IS_SOLID @solid@

