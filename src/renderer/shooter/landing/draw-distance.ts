/** The landing's sky and mesas, in the colours of the campaign's surface. */
import { lerp } from '../../../game/core/maths.ts';
import { noise } from '../../../game/core/random.ts';
import { FIRE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { eased } from './keys.ts';
import { AT } from './script.ts';
import type { Shot } from './shot.ts';

/** The camera's distance at which things in the sky have their own size. */
const SKY_DISTANCE = 900;
const COUNT = { stars: 40, streaks: 9, rays: 7, meteors: 16 };
/** The heading of all that falls, in radians. */
const FALL = 0.5;
/** The largest meteors are pieces that the player will know. */
const HULKS = ['shooter/lockmaster', 'shooter/gunship', 'shooter/turnkey'];
const MESA_WIDTH = 1050;
const RANGES = [
  { sprite: 'landing/mesas-far', depth: 14000, size: 18.5, shift: 350 },
  { sprite: 'landing/mesas-middle', depth: 5500, size: 8.6, shift: 175 },
  { sprite: 'landing/mesas-near', depth: 2200, size: 4.4, shift: 450 },
];
/** The x, y, depth and size of each. Those of less than no depth pass in front of the ship. */
const CLOUDS = [
  [-9000, -4300, 5000, 7],
  [-15000, -3600, 4200, 8],
  [-4800, -3500, 3600, 5],
  [-12400, -2900, 1200, 4],
  [-9300, -2750, 1000, 3.2],
  [-10700, -2150, 400, 2.4],
  [-11700, -2480, -100, 2.6],
  [-10900, -2520, -200, 1.7],
  [-10900, -2020, -350, 1.3],
];

/** A number from 0 to 1 that is always the same for one trait of one thing. */
function lot(trait: number, index: number): number {
  return (1 + noise(trait, index, 0)) / 2;
}

function drawSun({ layers, time, eye, distance, halfWidth }: Shot): void {
  const unit = distance / SKY_DISTANCE;
  const risen = eased(time, AT.dig, 5);
  const x = eye.x - Math.min(halfWidth * 0.62, 540 * unit);
  const y = eye.y - lerp(10, 255, risen) * unit;
  layers.sky.draw('landing/sun', x, y, 0, 4.2 * unit);
  for (let ray = 0; ray < COUNT.rays; ray++) {
    const angle = 0.1 - ray * 0.44 + 0.06 * Math.sin(time * 0.2 + ray * 2);
    paint(layers.skyGlow.draw('landing/beam', x, y, angle, (1.6 + lot(1, ray)) * unit), FIRE, 0.14 * risen);
  }
  layers.glow.glow(x, y, 420 * unit, FIRE, 0.12 * risen);
}

function drawMeteors({ layers, time, eye, distance, halfWidth, headroom }: Shot): void {
  // They burn low behind the credits.
  const calm = 1 - 0.6 * eased(time, AT.credits - 2, 2);
  for (let index = 0; index < COUNT.meteors; index++) {
    const hulk = HULKS.at(index);
    const size = (distance / SKY_DISTANCE) * (hulk ? 1.2 : lerp(0.2, 0.7, lot(2, index)));
    const falls = time / (hulk ? 13 : lerp(3, 6, lot(3, index))) + index * 0.37 + 0.15;
    const fallen = falls % 1;
    const across = (index * 0.382 + Math.floor(falls) * 0.23) % 1;
    const drop = fallen * headroom * lerp(0.55, 0.8, lot(4, index));
    const x = eye.x + (2 * across - 1.4) * halfWidth + drop / Math.tan(FALL);
    const y = eye.y - headroom + drop;
    const heat = Math.min(1, 8 * fallen, 4 * (1 - fallen)) * calm;
    layers.sky.draw('landing/meteor', x, y, FALL, size).alpha = heat;
    layers.skyGlow.glow(x, y, 50 * size, FIRE, 0.6 * heat);
    if (hulk) paint(layers.land.draw(hulk, x, y, time * 0.5 + index, size * 0.17), 0xe09078, heat);
  }
}

function drawSky(shot: Shot): void {
  const { layers, time, eye, distance, halfWidth, headroom } = shot;
  const unit = distance / SKY_DISTANCE;
  // Both overlap their edges, which are soft when stretched so far.
  layers.sky.draw('landing/sky', eye.x, eye.y + 8 * unit).setSize(3 * halfWidth, 1.06 * headroom);
  layers.land.draw('landing/plain', eye.x, eye.y).setSize(3 * halfWidth, Math.min(distance, 20 - eye.y));
  for (let star = 0; star < COUNT.stars; star++) {
    const [x, y] = [eye.x + (2 * lot(5, star) - 1) * halfWidth, eye.y - headroom * (1 - 0.4 * lot(6, star))];
    layers.skyGlow.glow(x, y, 4 * unit, WHITE, 0.7 * (1 - lot(6, star)));
  }
  for (let streak = 0; streak < COUNT.streaks; streak++) {
    const x = eye.x + ((3 * lot(7, streak) - 1.5) * halfWidth + (time * 3 - eye.x / 40) * unit);
    const y = eye.y - headroom * lerp(0.2, 0.7, streak / COUNT.streaks);
    layers.sky.draw('landing/streak', x, y, 0, unit * (0.8 + lot(8, streak))).alpha = 0.6;
  }
  drawSun(shot);
  drawMeteors(shot);
}

export function drawDistance(shot: Shot): void {
  const { layers, eye, distance, halfWidth } = shot;
  drawSky(shot);
  for (const { sprite, depth, size, shift } of RANGES) {
    const nearness = distance / (distance + depth);
    const scale = size * nearness;
    const width = MESA_WIDTH * scale;
    const origin = eye.x * (1 - nearness) - shift * scale;
    const first = origin + Math.floor((eye.x - halfWidth - origin) / width) * width;
    for (let x = first; x < eye.x + halfWidth; x += width)
      layers.land.draw(sprite, x, eye.y * (1 - nearness), 0, scale);
  }
  if (shot.time > AT.snap) return;
  for (const [x, y, depth, size] of CLOUDS) {
    const nearness = distance / (distance + depth);
    const layer = depth < 0 ? layers.dust : layers.land;
    const cloud = layer.draw(
      'landing/cloud',
      lerp(eye.x, x, nearness),
      lerp(eye.y, y, nearness),
      0,
      size * nearness,
    );
    cloud.alpha = Math.min(1, nearness + 0.3) * (1 - eased(shot.time, AT.cast, AT.snap - AT.cast));
  }
}
