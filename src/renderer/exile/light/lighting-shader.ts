/** Lights the play layer and the fog behind it. Colours are squared to make them linear. Lengths are tiles. */
import { ScreenPass, vec4s } from '../../graphics/screen-pass.ts';
import { SHADOW_RAYS } from './shadow-map.ts';

export const MAX_LAMPS = 14;
/** The grid's texture holds light up to this many times full brightness. */
export const GRID_RANGE = 2;

const FRAGMENT = `#version 300 es
  in vec2 vUV;
  out vec4 colour;
  uniform sampler2D uBack, uPlay, uGrid, uShadows;
  uniform vec4 uView;     // left, top, width and height, from the grid's corner
  uniform vec4 uFrame;    // the grid's width and height, pixels in a tile, seconds
  uniform vec4 uAmbient;  // colour, and the number of lamps
  uniform vec4 uKey;      // the region's key light: colour, and the angle towards it
  uniform vec4 uLamps[${3 * MAX_LAMPS}];  // x, y, radius, haze; colour, cosine of the cone; direction

  const float TURN = 6.2831853;
  const float EXPOSURE = 1.6;
  const float ABSORPTION = 1.2;
  const float LAMP_HEIGHT = 1.1;

  vec3 linear(vec3 value) { return value * value; }

  // The change of alpha (xy) and of brightness (zw) across a distance, from a mipmap of about that size.
  vec4 slopes(float across) {
    vec2 offset = across / uView.zw;
    float lod = log2(max(1.0, 1.4 * across * uFrame.z));
    vec4 dx = textureLod(uPlay, vUV + vec2(offset.x, 0), lod) - textureLod(uPlay, vUV - vec2(offset.x, 0), lod);
    vec4 dy = textureLod(uPlay, vUV + vec2(0, offset.y), lod) - textureLod(uPlay, vUV - vec2(0, offset.y), lod);
    return vec4(dx.a, dy.a, dx.r + dx.g + dx.b, dy.r + dy.g + dy.b);
  }

  // Streaks about a lamp, which drift slowly.
  float streaks(float angle, float seed) {
    float time = uFrame.w;
    return 1.0 + 0.3 * sin(23.0 * angle + seed + 0.5 * time) + 0.25 * sin(47.0 * angle - 0.7 * time)
      + 0.18 * sin(97.0 * angle + seed + 0.9 * time);
  }

  void main() {
    vec2 place = uView.xy + vUV * uView.zw;
    vec4 play = textureLod(uPlay, vUV, 0.0);
    vec3 back = linear(texture(uBack, vUV).rgb);
    vec3 glow = ${GRID_RANGE}.0 * texture(uGrid, place / uFrame.xy).rgb;
    vec3 fill = linear(uAmbient.rgb + glow);

    // A normal from alpha: every silhouette is a bevel, and every dark line a groove.
    vec2 edge = vec2(0), bevel = vec2(0), grain = vec2(0);
    if (play.a > 0.0) {
      vec4 fine = slopes(0.03), broad = slopes(0.14);
      edge = -fine.xy;
      bevel = -broad.xy - 0.8 * slopes(0.5).xy;
      // Dark stone is as bumpy as pale stone.
      grain = -(fine.zw + 0.7 * broad.zw) / (0.45 + play.r + play.g + play.b);
    }
    vec3 normal = normalize(vec3(0.5 * edge + 1.1 * bevel + 1.5 * grain, 1.0));

    vec3 lit = vec3(0), rim = vec3(0), haze = vec3(0);
    for (int index = 0; index < int(uAmbient.a); index++) {
      vec4 lamp = uLamps[3 * index], tint = uLamps[3 * index + 1];
      vec2 away = place - lamp.xy;
      float range = length(away) + 1e-4;
      float squared = range * range / (lamp.z * lamp.z);
      float cosine = dot(away, uLamps[3 * index + 2].xy) / range;
      if (squared >= 1.0 || cosine <= tint.a) continue;
      float inCone = tint.a < -1.0 ? 1.0 : smoothstep(tint.a, mix(tint.a, 1.0, 0.6), cosine);
      vec3 light = tint.rgb * inCone * (1.0 - squared) * (1.0 - squared) / (1.0 + 3.0 * squared);

      float angle = atan(away.y, away.x);
      float inAir = 0.0, inSolid = 0.0;
      for (float tap = -1.5; tap < 2.0; tap++) {
        vec2 texel = vec2(angle / TURN + tap * 0.8 / ${SHADOW_RAYS}.0, (float(index) + 0.5) / ${MAX_LAMPS}.0);
        vec3 span = textureLod(uShadows, texel, 0.0).rgb * lamp.z;
        float emerged = 0.25 * smoothstep(span.z - 0.6, span.z, range + 0.01);
        inAir += emerged * (1.0 - smoothstep(span.x + 0.1, span.x + 0.3, range));
        inSolid += emerged * exp(-ABSORPTION * max(0.0, range - span.x)) * (1.0 - smoothstep(span.y, span.y + 0.3, range));
      }
      lit += light * inSolid * (0.3 + 2.0 * max(0.0, dot(normal, normalize(vec3(-away, LAMP_HEIGHT)))));
      rim += light * inSolid * max(0.0, dot(edge + 0.5 * bevel, -away / range));
      float streaked = mix(1.0, streaks(angle, lamp.z), (tint.a < -1.0 ? 0.35 : 1.0) * smoothstep(0.3, 2.5, range));
      haze += light * inAir * (0.22 * back + lamp.w * streaked * 0.5);
    }

    // How much solid there is around, and how much of it lies towards the key light.
    vec2 toKey = vec2(cos(uKey.a), sin(uKey.a));
    float lod = log2(1.1 * uFrame.z);
    vec2 spread = 0.7 / uView.zw, behind = vUV + 0.35 * toKey / uView.zw;
    float cover = 0.25 * (textureLod(uPlay, behind + spread, lod).a + textureLod(uPlay, behind - spread, lod).a
      + textureLod(uPlay, behind + spread * vec2(1, -1), lod).a + textureLod(uPlay, behind - spread * vec2(1, -1), lod).a);
    float massive = smoothstep(0.25, 0.55, cover);

    vec3 key = linear(uKey.rgb), ambient = linear(uAmbient.rgb);
    float facing = dot(normal.xy, toKey);
    lit += fill * (1.05 - 0.5 * massive * cover + 0.4 * facing) + key * (0.7 + 1.5 * massive) * max(0.0, facing);
    // The bright fog lights the rock that faces it, partly in its own colour.
    vec3 bounce = 0.35 * back / (1.0 + 3.0 * back) + 0.2 * key;
    lit += bounce * ambient * massive * step(0.8, play.a) * (1.0 - cover) * 30.0 * (0.25 + length(normal.xy));
    rim += key * max(0.0, dot(edge, toKey)) * 0.4 + linear(glow) * length(edge) * 0.3;
    // Bright sprites keep their colours under any number of lights. Dark rock takes all that there is.
    vec3 albedo = linear(play.rgb / max(play.a, 0.004));
    vec3 solid = albedo * lit / (1.0 + 0.6 * max(albedo.r, max(albedo.g, albedo.b)) * max(lit.r, max(lit.g, lit.b))) + 0.08 * rim;
    vec3 air = back * linear(uAmbient.rgb + 0.22 * glow) * (1.0 - 0.72 * cover) + 0.05 * linear(glow) + haze;

    vec3 scene = mix(air, solid + 0.06 * haze, play.a);
    colour = vec4(sqrt(1.0 - exp(-EXPOSURE * scene)), 1.0);
  }
`;

export type LightingPass = ScreenPass<
  'uView' | 'uFrame' | 'uAmbient' | 'uKey' | 'uLamps',
  'uBack' | 'uPlay' | 'uGrid' | 'uShadows'
>;

export function createLightingPass(): LightingPass {
  const uniforms = {
    uView: vec4s(),
    uFrame: vec4s(),
    uAmbient: vec4s(),
    uKey: vec4s(),
    uLamps: vec4s(3 * MAX_LAMPS),
  };
  return new ScreenPass('cave-lighting', FRAGMENT, uniforms, ['uBack', 'uPlay', 'uGrid', 'uShadows']);
}
