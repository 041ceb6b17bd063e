// Positions are meters, with y up. Each surface gives those after the color a meaning of its own.
VARYING vec3 vPosition;
VARYING vec3 vNormal;
VARYING vec3 vColor;
VARYING vec2 vUv;
VARYING vec4 vKind;
VARYING vec4 vSize;
VARYING vec4 vWindow;
VARYING vec4 vStyle;
VARYING vec4 vPaint;

