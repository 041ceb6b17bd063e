// A constant, so that the cheap shaders are compiled without what only the rich ones show.
const bool isRich = @rich@;

