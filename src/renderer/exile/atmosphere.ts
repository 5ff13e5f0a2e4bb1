/** The particles that stream for as long as something lasts: jets, trails, fire, wind, bubbles and motes. */
import { isInside, type Area } from '../../game/core/area.ts';
import { clamp, type Point } from '../../game/core/maths.ts';
import { noise, randomAt } from '../../game/core/random.ts';
import { kindOf, type Thing } from '../../game/exile/rules/things/thing.ts';
import { isOn } from '../../game/exile/rules/wiring.ts';
import { playerOf, specOf, type ExileWorld } from '../../game/exile/rules/world.ts';
import { FIRE, GOLD, SMOKE, WHITE } from '../graphics/colours.ts';
import { TRAIL } from '../graphics/effects.ts';
import { paint } from '../graphics/layer.ts';
import type { Effect, Particles } from '../graphics/particles.ts';
import type { QualityLevel } from '../graphics/quality.ts';
import type { Climate } from './landscape/themes.ts';
import { windUpOf } from './things/bearing.ts';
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
const DUST: Effect = [
  {
    sprite: 'effects/smoke',
    count: 1,
    life: [0.35, 0.7],
    size: [0.15, 0.5],
    colour: 0xb8a898,
    alpha: 0.5,
    speed: [60, 170],
    spread: 0.35,
    drag: 4,
    gravity: -40,
    as: 'matter',
  },
];
const EMBERS: Effect = [
  {
    sprite: 'effects/dot',
    count: 1,
    life: [0.3, 0.6],
    size: [0.45, 0.1],
    colour: [GOLD, FIRE],
    speed: [10, 60],
    gravity: -260,
  },
];
/** Particles a second: in each tile of a furnace, and from the hooves of a charger. */
const EMBERS_IN_A_TILE = 4;
const DUST_RATE = { pawing: 22, charging: 50 };
/** The mean level of a theme's ambient light, out of 255, at which it is dark, and is light. */
const AMBIENT = { dark: 80, light: 150 };
/** Streaks a second in each tile of a wind. */
const GUSTS_IN_A_TILE = 2.2;
const TRAILED = ['rocket', 'seeker', 'shell'];
/** Tiles along the side of a cell that holds one mote, and one shaft of light. */
const MOTE_CELL = 2.4;
const SHAFT_CELL = 17;

/** Random places in the visible part of a thing's box: on average, `inATile` of them in each tile. */
function scatteredIn(particles: Particles, box: Thing, view: Area, inATile: number): Point[] {
  const places: Point[] = [];
  for (let left = inATile * 4 * box.halfWidth * box.halfHeight; left > 0; left--) {
    const at = {
      x: box.x + particles.between(-1, 1) * box.halfWidth,
      y: box.y + particles.between(-1, 1) * box.halfHeight,
    };
    if (isInside(view, at) && particles.isDue(Math.min(1, left), 1)) places.push(toPixels(at));
  }
  return places;
}

function emitWind(particles: Particles, world: ExileWorld, wind: Thing, view: Area, seconds: number): void {
  if (!isOn(world, wind.id)) return;
  const { blows } = specOf(world, wind, 'wind');
  const strength = Math.min(16, Math.max(7, Math.hypot(blows.x, blows.y)));
  for (const at of scatteredIn(particles, wind, view, GUSTS_IN_A_TILE * seconds))
    particles.emit(GUST, at, strength, Math.atan2(blows.y, blows.x));
}

/** A charger kicks dust behind it, as it paws the ground and as it runs. */
function emitDust(particles: Particles, world: ExileWorld, thing: Thing, seconds: number): void {
  const { mind } = thing;
  if (!mind || !thing.isGrounded || (mind.dash === 0 && windUpOf(world, thing, 'charges') === 0)) return;
  if (!particles.isDue(mind.dash === 0 ? DUST_RATE.pawing : DUST_RATE.charging, seconds)) return;
  const back = -Math.sign(Math.cos(mind.angle));
  const hoof = { x: thing.x + (back * thing.halfWidth) / 2, y: thing.y + thing.halfHeight };
  particles.emit(DUST, toPixels(hoof), 1, Math.atan2(-1 / 2, back));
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
    if (thing.type === 'furnace' && isOn(world, thing.id)) {
      for (const at of scatteredIn(particles, thing, view, EMBERS_IN_A_TILE * seconds))
        particles.emit(EMBERS, at);
    }
    if (!isInside(view, thing)) continue;
    emitDust(particles, world, thing, seconds);
    const isSmoking =
      thing.burning > 0 || (kindOf(thing).side === 'blockade' && thing.health < thing.fullHealth / 2);
    if (isSmoking && particles.isDue(10, seconds)) particles.emit(BURNING, toPixels(thing));
    const isTrailing = thing.shot !== null && thing.age > 2 && TRAILED.includes(thing.shot.ammo);
    if (isTrailing && particles.isDue(80, seconds))
      particles.emit(thing.wetness > 0 ? BUBBLES : TRAIL, toPixels(thing));
    if (thing.wetness === 1 && particles.isDue(Math.hypot(thing.vx, thing.vy) * 3, seconds))
      particles.emit(BUBBLES, toPixels(thing));
  }
}

export function darknessOf(ambient: number): number {
  const level = ((ambient >> 16) + ((ambient >> 8) & 0xff) + (ambient & 0xff)) / 3;
  return clamp((AMBIENT.light - level) / (AMBIENT.light - AMBIENT.dark), 0, 1);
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
export function drawAir({ layers, time }: Sketch, climate: Climate, view: Area, quality: QualityLevel): void {
  const shares = climate.sharesAt({ x: view.left + view.width / 2, y: view.top + view.height / 2 });
  climate.themes.forEach(({ motes, rim, shafts }, index) => {
    if (shares[index] === 0) return;
    const risen = (motes.rise * time) / TILE;
    const blown = (motes.drift * time) / TILE;
    const heading = Math.atan2(-motes.rise, motes.drift);
    forEachCell({ ...view, left: view.left - blown }, MOTE_CELL, risen, (column, row) => {
      if (randomAt(5, column, row) >= quality.particles) return;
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
    if (!quality.hasHaze || shafts === 0) return;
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
