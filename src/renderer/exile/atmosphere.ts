/** The particles that stream for as long as something lasts: jets, trails, fire, wind, bubbles and motes. */
import { isInside, type Area } from '../../game/core/area.ts';
import type { Point } from '../../game/core/maths.ts';
import { noise, randomAt } from '../../game/core/random.ts';
import type { Thing } from '../../game/exile/rules/things/thing.ts';
import { isOn } from '../../game/exile/rules/wiring.ts';
import { playerOf, specOf, type ExileWorld } from '../../game/exile/rules/world.ts';
import { FIRE, GOLD, SMOKE, WHITE } from '../graphics/colours.ts';
import { TRAIL } from '../graphics/effects.ts';
import { paint } from '../graphics/layer.ts';
import type { Effect, Particles } from '../graphics/particles.ts';
import type { Climate } from './landscape/themes.ts';
import { isSwimming } from './things/pose.ts';
import type { Sketch } from './things/sketch.ts';
import { TILE, toPixels } from './units.ts';

const EXHAUST: Effect = [
  {
    sprite: 'effects/smoke',
    count: 1,
    life: [0.25, 0.5],
    size: [0.1, 0.3],
    colour: [0xffd9a0, 0x55507a],
    alpha: 0.6,
    speed: [130, 220],
    spread: 0.2,
    drag: 4,
  },
];
const BUBBLES: Effect = [
  {
    sprite: 'effects/bubble',
    count: 1,
    life: [0.4, 0.9],
    size: [0.3, 0.65],
    alpha: 0.8,
    speed: [10, 60],
    scatter: 5,
    drag: 3,
    gravity: -110,
    as: 'matter',
  },
];
const BURNING: Effect = [
  {
    sprite: 'effects/smoke',
    count: 1,
    life: [0.8, 1.5],
    size: [0.2, 0.7],
    colour: [0x6b4a3a, SMOKE],
    alpha: 0.5,
    scatter: 10,
    gravity: -70,
    as: 'matter',
  },
  {
    sprite: 'effects/dot',
    count: 1,
    life: [0.5, 1.1],
    size: [0.45, 0.1],
    colour: [GOLD, FIRE],
    speed: [10, 50],
    scatter: 12,
    gravity: -120,
  },
];
/** Its speed is one tile a second, and is scaled to the wind's. */
const GUST: Effect = [
  {
    sprite: 'effects/spark',
    count: 1,
    life: [0.22, 0.4],
    size: [0.08, 0.12],
    colour: 0xbfe0ff,
    alpha: 0.4,
    speed: [30, 44],
    spread: 0.03,
    streaks: true,
  },
];
/** Streaks a second in each tile of a wind. */
const GUSTS_IN_A_TILE = 2.2;
const TRAILED = ['rocket', 'seeker', 'shell'];
/** Tiles along the side of a cell that holds one mote, and one shaft of light. */
const MOTE_CELL = 2.4;
const SHAFT_CELL = 17;

function emitWind(particles: Particles, world: ExileWorld, wind: Thing, view: Area, seconds: number): void {
  if (!isOn(world, wind.id)) return;
  const { blows } = specOf(world, wind, 'wind');
  const expected = GUSTS_IN_A_TILE * 4 * wind.halfWidth * wind.halfHeight * seconds;
  for (let left = expected; left > 0; left--) {
    const at = {
      x: wind.x + particles.between(-1, 1) * wind.halfWidth,
      y: wind.y + particles.between(-1, 1) * wind.halfHeight,
    };
    if (!isInside(view, at) || !particles.isDue(Math.min(1, left), 1)) continue;
    const strength = Math.min(16, Math.max(7, Math.hypot(blows.x, blows.y)));
    particles.emit(GUST, toPixels(at), strength, Math.atan2(blows.y, blows.x));
  }
}

export function emitStreams(
  particles: Particles,
  world: ExileWorld,
  view: Area,
  jet: Point & { angle: number },
  seconds: number,
): void {
  const power = Math.hypot(world.explorer.thrust.x, world.explorer.thrust.y);
  const isUnder = isSwimming(playerOf(world));
  if (particles.isDue(isUnder ? 3 + 25 * power : 70 * power, seconds))
    particles.emit(isUnder ? BUBBLES : EXHAUST, jet, 1, jet.angle);
  for (const thing of world.things) {
    if (thing.type === 'wind') emitWind(particles, world, thing, view, seconds);
    if (!isInside(view, thing)) continue;
    const isSmoking = thing.burning > 0 || (thing.type === 'turret' && thing.health < thing.fullHealth / 2);
    if (isSmoking && particles.isDue(10, seconds)) particles.emit(BURNING, toPixels(thing));
    const isTrailing = thing.shot !== null && thing.age > 2 && TRAILED.includes(thing.shot.ammo);
    if (isTrailing && particles.isDue(80, seconds))
      particles.emit(thing.wetness > 0 ? BUBBLES : TRAIL, toPixels(thing));
    if (thing.wetness === 1 && particles.isDue(Math.hypot(thing.vx, thing.vy) * 3, seconds))
      particles.emit(BUBBLES, toPixels(thing));
  }
}

function forEachCell(
  view: Area,
  size: number,
  shift: number,
  visit: (column: number, row: number) => void,
): void {
  for (let row = Math.floor((view.top + shift) / size); row * size < view.top + shift + view.height; row++) {
    for (let column = Math.floor(view.left / size); column * size < view.left + view.width; column++)
      visit(column, row);
  }
}

/** Motes and shafts of light are functions of place and time, so they need no state and never pop in. */
export function drawAir({ layers, time }: Sketch, climate: Climate, view: Area, hasShafts: boolean): void {
  const shares = climate.sharesAt({ x: view.left + view.width / 2, y: view.top + view.height / 2 });
  climate.themes.forEach(({ motes, rim, shafts }, index) => {
    if (shares[index] === 0) return;
    const risen = (motes.rise * time) / TILE;
    const blown = (motes.drift * time) / TILE;
    const heading = Math.atan2(-motes.rise, motes.drift);
    forEachCell({ ...view, left: view.left - blown }, MOTE_CELL, risen, (column, row) => {
      const chance = randomAt(index, column, row);
      const x = (column + chance) * MOTE_CELL + 0.5 * noise(column, time * 0.25, row) + blown;
      const y = (row + randomAt(index + 9, column, row)) * MOTE_CELL - risen;
      const mote = layers.glow.draw(
        motes.sprite,
        x * TILE,
        y * TILE,
        heading,
        motes.size * (0.2 + 0.25 * randomAt(7, column, row)),
      );
      paint(mote, motes.colour, motes.alpha * shares[index] * (0.4 + 0.3 * Math.sin(time + chance * 40)));
    });
    if (!hasShafts || shafts === 0) return;
    const reach = {
      left: view.left - 5,
      top: view.top - 9,
      width: view.width + 10,
      height: view.height + 18,
    };
    forEachCell(reach, SHAFT_CELL, 0, (column, row) => {
      const at = toPixels({
        x: (column + randomAt(3, column, row)) * SHAFT_CELL,
        y: (row + randomAt(4, column, row)) * SHAFT_CELL,
      });
      const strength = shafts * shares[index] * (0.75 + 0.25 * Math.sin(time * 0.5 + column));
      paint(layers.glow.draw('effects/shaft', at.x, at.y, 0, 1.7), rim, 0.3 * strength);
      layers.light.glow(at.x, at.y, 380, WHITE, 0.25 * strength);
    });
  });
}
