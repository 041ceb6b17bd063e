// As FrameValues::packed() lays them out.
#define eyePosition frameValues[0].xyz
#define clockS frameValues[0].w
#define lightFocus frameValues[1].xyz
#define focalLengthPx frameValues[1].w
#define groundM frameValues[2].x
#define horizonM frameValues[2].y
#define sampleIndex frameValues[2].z
#define mirrorLevelM frameValues[3].x
#define mirrorReachM frameValues[3].y

