/** Positions, rotates and fades every bullet on the GPU. */
import { GlProgram } from 'pixi.js';
import { keysOf } from '../../game/core/lists.ts';
import { BULLET_RADII, type BulletLook } from '../../game/shooter/rules/content.ts';
import { FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { FADE_WIDTH } from './draw-context.ts';

/** The shader identifies a look by its index in this list. */
export const LOOKS: readonly BulletLook[] = keysOf(BULLET_RADII);
/** Bullets per row of the data textures. */
export const ROW = 256;
export const CORNERS = 4;

const vertex = `#version 300 es
  // A corner of the unit square.
  in vec2 aPosition;
  out vec2 vUV;
  out float vPresence;

  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  // For each bullet: its place and velocity; and its look, as a byte.
  uniform highp sampler2D uMotions;
  uniform highp sampler2D uLooks;
  // For each look: its box about its pivot, and in the atlas, as corner and size; and its tumble.
  uniform vec4 uBoxes[${LOOKS.length}];
  uniform vec4 uFrames[${LOOKS.length}];
  uniform float uTumbles[${LOOKS.length}];
  uniform float uTime;
  uniform float uLag;

  const float MIDDLE = float(${FIELD_WIDTH / 2});

  vec2 headingOf(vec2 velocity, float tumble) {
    if (tumble != 0.0) return vec2(cos(uTime * tumble), sin(uTime * tumble));
    return velocity == vec2(0.0) ? vec2(1.0, 0.0) : normalize(velocity);
  }

  void main() {
    int bullet = gl_VertexID / ${CORNERS};
    ivec2 texel = ivec2(bullet % ${ROW}, bullet / ${ROW});
    vec4 motion = texelFetch(uMotions, texel, 0);
    int look = int(round(texelFetch(uLooks, texel, 0).r * 255.0));

    vec2 centre = motion.xy - motion.zw * uLag;
    vec2 heading = headingOf(motion.zw, uTumbles[look]);
    vec2 corner = uBoxes[look].xy + uBoxes[look].zw * aPosition;
    vec2 place = centre + mat2(heading, -heading.y, heading.x) * corner;

    vec3 projected = uProjectionMatrix * (uWorldTransformMatrix * (uTransformMatrix * vec3(place, 1.0)));
    gl_Position = vec4(projected.xy, 0.0, 1.0);
    vUV = uFrames[look].xy + uFrames[look].zw * aPosition;
    vPresence = clamp(1.0 - (abs(centre.x - MIDDLE) - MIDDLE) / float(${FADE_WIDTH}), 0.0, 1.0);
  }
`;

const fragment = `#version 300 es
  in vec2 vUV;
  in float vPresence;
  out vec4 colour;

  uniform sampler2D uAtlas;

  void main() {
    colour = texture(uAtlas, vUV) * vPresence;
  }
`;

export function bulletProgram(): GlProgram {
  return GlProgram.from({ name: 'bullets', vertex, fragment, preferredFragmentPrecision: 'highp' });
}
