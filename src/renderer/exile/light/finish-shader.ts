/** The last pass over the lit scene: water, bloom, the foreground, a vignette and the scanner's tint. Lengths are tiles. */
import { ScreenPass, vec4s } from '../../graphics/screen-pass.ts';

const FRAGMENT = `#version 300 es
  in vec2 vUV;
  out vec4 colour;
  uniform sampler2D uScene, uPlay, uWater, uFront;
  uniform vec4 uView;    // left, top, width and height, from the grid's corner
  uniform vec4 uFrame;   // the grid's width and height, pixels in a tile, seconds
  uniform vec4 uOrigin;  // the grid's corner in the cave, the strength of bloom, the strength of the scanner

  // Two drifting webs of thin bright lines.
  float caustics(vec2 place, float time) {
    vec2 warped = 3.4 * place + 0.8 * sin(2.3 * place.yx + vec2(time, 1.3 * time)) + 0.35 * sin(5.9 * place.yx - 1.7 * time);
    float web = min(abs(sin(warped.x + 0.6 * sin(warped.y))), abs(sin(warped.y + 0.6 * sin(warped.x + time))));
    return pow(1.0 - web, 7.0);
  }

  vec3 underWater(vec2 place, float wet) {
    // Green and blue are the whole and the fractional part of the surface's height, from 128 tiles above the grid.
    vec4 tile = texelFetch(uWater, ivec2(place), 0);
    float depth = place.y - (tile.g * 255.0 + tile.b - 128.0);
    wet *= smoothstep(0.03, 0.14, depth);
    vec2 world = place + uOrigin.xy;
    float time = uFrame.w;
    vec2 wobble = vec2(sin(5.0 * world.y + 2.1 * time) + 0.5 * sin(2.2 * world.x - 1.3 * time), sin(3.1 * world.x + 1.6 * time));
    vec2 bent = vUV + wet * 0.018 * wobble / uView.zw;
    vec3 scene = textureLod(uScene, bent, 0.0).rgb;
    float solid = smoothstep(0.6, 0.95, textureLod(uPlay, bent, 0.0).a);

    float ripple = sin(34.0 * sqrt(depth + 0.05) - 2.6 * time + 1.7 * sin(1.9 * world.x + time)) + 0.6 * sin(61.0 * depth + 3.0 * world.x + 1.9 * time);
    vec2 mirrored = vUV + vec2(0.09 * ripple * min(1.0, depth + 0.2), -2.0 * depth) / uView.zw;
    float mirror = 0.5 * exp(-0.55 * depth) * smoothstep(0.0, 0.08, mirrored.y) * (1.0 - solid);
    vec3 seen = mix(scene, textureLod(uScene, mirrored, 1.0).rgb * vec3(0.75, 0.95, 1.05), mirror);

    // Caustics and shafts only multiply the light that is there, so dark water stays dark.
    float shafts = 0.5 + 0.5 * sin(3.0 * world.x - 0.9 * depth + 0.6 * time) * sin(1.3 * world.x - 0.4 * depth - 0.4 * time);
    float gain = mix(0.3 * shafts * exp(-0.3 * depth), 0.9 * caustics(world, 0.9 * time), solid);
    // A figure is brighter than rock, and keeps its own colours.
    float stony = solid * (1.0 - smoothstep(0.3, 0.6, max(scene.r, scene.g)));
    seen *= mix(vec3(1), vec3(0.8, 0.97, 1.06), stony) + gain * (1.0 - solid + stony) * vec3(0.35, 1.0, 0.9);
    // Red is lost first, and then green. What is solid keeps more of its colour, so that it stands out from the depths.
    seen *= mix(vec3(1), vec3(0.42, 0.5, 0.78), (1.0 - exp(-0.3 * depth)) * (1.0 - 0.8 * solid));
    return mix(scene, seen, wet);
  }

  vec3 bright(float radius) {
    float lod = log2(radius * uFrame.z);
    vec2 spread = 0.7 * radius / uView.zw;
    vec3 sum = textureLod(uScene, vUV + spread, lod).rgb + textureLod(uScene, vUV - spread, lod).rgb
      + textureLod(uScene, vUV + spread * vec2(1, -1), lod).rgb + textureLod(uScene, vUV - spread * vec2(1, -1), lod).rgb;
    vec3 mean = 0.25 * sum;
    return mean * mean * mean;
  }

  void main() {
    vec2 place = uView.xy + vUV * uView.zw;
    float wet = smoothstep(0.1, 0.5, textureLod(uWater, place / uFrame.xy, 0.0).r);
    vec3 scene = wet > 0.0 ? underWater(place, wet) : textureLod(uScene, vUV, 0.0).rgb;
    scene += (1.0 - scene) * uOrigin.z * (0.14 * bright(0.18) + 0.26 * bright(0.7));

    vec2 blur = 0.045 / uView.zw;
    float front = texture(uFront, vUV + blur).a + texture(uFront, vUV - blur).a
      + texture(uFront, vUV + blur * vec2(1, -1)).a + texture(uFront, vUV - blur * vec2(1, -1)).a;
    scene = mix(scene, vec3(0.008, 0.008, 0.02), 0.24 * front);
    vec2 fromCentre = 2.0 * vUV - 1.0;
    scene *= 1.0 - 0.5 * smoothstep(0.55, 1.9, dot(fromCentre, fromCentre));
    // A little contrast, which the tone map has taken.
    scene = mix(scene, scene * scene * (3.0 - 2.0 * scene), 0.3);

    float grey = dot(scene, vec3(0.3, 0.55, 0.15));
    vec3 scanned = mix(scene, grey * vec3(0.55, 0.9, 1.0), 0.6) * (0.8 + 0.04 * sin(70.0 * place.y));
    scene = mix(scene, scanned, uOrigin.w);
    // Dithering hides the bands in dark fog.
    float noise = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584))));
    colour = vec4(scene + (noise - 0.5) / 160.0, 1.0);
  }
`;

export type FinishPass = ScreenPass<'uView' | 'uFrame' | 'uOrigin', 'uScene' | 'uPlay' | 'uWater' | 'uFront'>;

export function createFinishPass(): FinishPass {
  const uniforms = { uView: vec4s(), uFrame: vec4s(), uOrigin: vec4s() };
  return new ScreenPass('cave-finish', FRAGMENT, uniforms, ['uScene', 'uPlay', 'uWater', 'uFront']);
}
