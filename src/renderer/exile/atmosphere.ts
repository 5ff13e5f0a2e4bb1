/** Continuous particle effects: jets, trails, fire, wind, bubbles and dust motes. */
import { grow, isInside, type Area } from '../../game/core/area.ts';
import { clamp, type Point } from '../../game/core/maths.ts';
import { noise, randomAt } from '../../game/core/random.ts';
import { kindOf } from '../../game/exile/rules/kinds/kinds.ts';
import { isCrouching } from '../../game/exile/rules/life/pouncing.ts';
import {
  isCreature,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from '../../game/exile/rules/things/thing.ts';
import { isOn } from '../../game/exile/rules/wiring.ts';
import { specOf, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { paint } from '../graphics/layer.ts';
import type { Particles } from '../graphics/particles.ts';
import type { QualityLevel } from '../graphics/quality.ts';
import { isSwimming } from './figures/explorer-intent.ts';
import { windUpOf } from './figures/intent.ts';
import type { ThemeMap } from './landscape/themes.ts';
import type { DrawContext } from './things/draw-context.ts';
import { AMMO_LOOKS } from './things/shots.ts';
import { TILE, toPixels } from './units.ts';

/** Particles per second: for each tile of a furnace, and from the hooves of a charger. */
const EMBERS_PER_TILE = 4;
const DUST_RATE = { pawing: 22, charging: 50 };
/** Particles for each tile that a burrower travels, and the depth in tiles from which they show. */
const EARTH_PER_TILE = 4;
const EARTH_SHOWS_FROM = 4.5;
/** The mean channel value (0 to 255) of the ambient light that counts as fully dark, and as fully lit. */
const AMBIENT = { dark: 60, light: 140 };
/** Streaks per second for each tile of a wind. */
const GUSTS_PER_TILE = 2.2;
/** In tiles. Each cell holds one mote, or one pool. */
const MOTE_CELL = 2.4;
const POOLS = { cell: 11, radius: 13, parallax: 0.6, strength: 0.5 };

/** Random points, in pixels, in the visible part of a thing's box: on average `perTile` for each tile. */
function scatteredIn(particles: Particles, box: ReadonlyThing, view: Area, perTile: number): Point[] {
  const places: Point[] = [];
  for (let left = perTile * 4 * box.halfWidth * box.halfHeight; left > 0; left--) {
    const at = {
      x: box.x + particles.between(-1, 1) * box.halfWidth,
      y: box.y + particles.between(-1, 1) * box.halfHeight,
    };
    if (isInside(view, at) && particles.isDue(Math.min(1, left), 1)) places.push(toPixels(at));
  }
  return places;
}

function emitWind(
  particles: Particles,
  world: ReadonlyWorld,
  wind: ReadonlyThing,
  view: Area,
  seconds: number,
): void {
  if (!isOn(world, wind.id)) return;
  const { blows } = specOf(world, wind, 'wind');
  const strength = Math.min(16, Math.max(7, Math.hypot(blows.x, blows.y)));
  for (const at of scatteredIn(particles, wind, view, GUSTS_PER_TILE * seconds))
    particles.emit('gust', at, strength, Math.atan2(blows.y, blows.x));
}

/** A charger kicks up dust behind it, during its wind-up and its charge. */
function emitDust(particles: Particles, world: ReadonlyWorld, thing: ReadonlyThing, seconds: number): void {
  if (!isCreature(thing) || !thing.body.isGrounded) return;
  const isCharging = thing.creature.charging !== 0;
  if (!isCharging && windUpOf(world, thing, 'charges') === 0) return;
  if (!particles.isDue(isCharging ? DUST_RATE.charging : DUST_RATE.pawing, seconds)) return;
  const back = -Math.sign(Math.cos(thing.mind.angle));
  const hoof = { x: thing.x + (back * thing.halfWidth) / 2, y: thing.y + thing.halfHeight };
  particles.emit('dust', toPixels(hoof), 1, Math.atan2(-1 / 2, back));
}

/** A burrower shows where it is by the earth that it throws up, most of all just before it leaps. */
function emitEarth(particles: Particles, world: ReadonlyWorld, thing: ReadonlyThing, seconds: number): void {
  const { terrain } = world.content;
  if (kindOf(thing).species?.gait !== 'burrow' || !terrain.isRockAt(thing.x, thing.y)) return;
  const isAboutToLeap = isCrouching(world, thing);
  const rate = isAboutToLeap ? DUST_RATE.charging : EARTH_PER_TILE * Math.hypot(thing.vx, thing.vy);
  if (!particles.isDue(rate, seconds)) return;
  const ground = { x: thing.x + particles.between(-1, 1) * thing.halfWidth, y: thing.y };
  while (terrain.isRockAt(ground.x, ground.y) && thing.y - ground.y < EARTH_SHOWS_FROM) ground.y -= 1 / 4;
  if (!terrain.isRockAt(ground.x, ground.y))
    particles.emit(['dust', 'chips'], toPixels(ground), isAboutToLeap ? 1.2 : 0.6, -Math.PI / 2);
}

export function emitExhaust(
  particles: Particles,
  explorer: ReadonlyExplorer,
  jet: Point & { angle: number },
  seconds: number,
): void {
  const power = Math.hypot(explorer.suit.thrust.x, explorer.suit.thrust.y);
  const isUnder = isSwimming(explorer);
  if (particles.isDue(isUnder ? 3 + 25 * power : 70 * power, seconds))
    particles.emit(isUnder ? 'bubbles' : 'exhaust', jet, 1, jet.angle);
}

export function emitStreams(particles: Particles, world: ReadonlyWorld, view: Area, seconds: number): void {
  for (const thing of world.things) {
    if (thing.type === 'wind') emitWind(particles, world, thing, view, seconds);
    if (thing.type === 'furnace' && isOn(world, thing.id)) {
      for (const at of scatteredIn(particles, thing, view, EMBERS_PER_TILE * seconds))
        particles.emit('embers', at);
    }
    if (!isInside(view, thing)) continue;
    emitEarth(particles, world, thing, seconds);
    emitDust(particles, world, thing, seconds);
    const isSmoking =
      thing.burning > 0 || (kindOf(thing).side === 'blockade' && thing.health < thing.fullHealth / 2);
    if (isSmoking && particles.isDue(10, seconds)) particles.emit('burning', toPixels(thing));
    const isTrailing = thing.shot !== null && thing.age > 2 && AMMO_LOOKS[thing.shot.ammo].hasTrail;
    if (isTrailing && particles.isDue(80, seconds))
      particles.emit(thing.wetness > 0 ? 'bubbles' : 'trail', toPixels(thing));
    if (thing.wetness === 1 && particles.isDue(Math.hypot(thing.vx, thing.vy) * 3, seconds))
      particles.emit('bubbles', toPixels(thing));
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

/** Dust motes and pools of fog are functions of position and time, so they need no state and never pop in. */
export function drawAtmosphere(
  { layers, time }: DrawContext,
  themeMap: ThemeMap,
  view: Area,
  middle: Point,
  quality: QualityLevel,
): void {
  const weights = themeMap.weightsAt(middle);
  themeMap.themes.forEach(({ motes, pools }, index) => {
    if (weights[index] === 0) return;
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
      paint(mote, motes.colour, motes.alpha * weights[index] * (0.4 + 0.3 * Math.sin(time + chance * 40)));
    });
    if (!quality.hasHaze || pools.length === 0) return;
    // The pools lie among the backdrops, so they are placed in coordinates that scroll more slowly.
    const lag = { x: (1 - POOLS.parallax) * middle.x, y: (1 - POOLS.parallax) * middle.y };
    forEachCell(
      grow({ ...view, left: view.left - lag.x, top: view.top - lag.y }, POOLS.radius / 2),
      POOLS.cell,
      0,
      (column, row) => {
        const at = toPixels({
          x: lag.x + (column + randomAt(3, column, row)) * POOLS.cell,
          y: lag.y + (row + randomAt(4, column, row)) * POOLS.cell,
        });
        const strength = POOLS.strength * weights[index] * (0.85 + 0.15 * Math.sin(time * 0.3 + column));
        layers.haze.glow(
          at.x,
          at.y,
          POOLS.radius * TILE,
          pools[Math.abs(column + 2 * row) % pools.length],
          strength,
        );
      },
    );
  });
}
