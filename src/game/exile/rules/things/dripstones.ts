/** Stones that hang from a roof, and those that an earthquake brings down. */
import { isInside } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import { between } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { KINDS } from '../kinds/kinds.ts';
import { onlyRock } from '../physics/space.ts';
import { isHeldByScene } from '../scenes/scene.ts';
import { explorersOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { hurt } from './damage.ts';
import { spawn } from './spawn.ts';
import type { ReadonlyThing, Thing } from './thing.ts';

/** It shivers for this long before it falls: after a hit, and in an earthquake. */
const SHIVER = { hit: toTicks(0.15), quake: toTicks(0.7) };
const DAMAGE = { toExplorer: 15, toOthers: 120 };
/** It falls faster than other things, so that a shot at it tells in time. */
const WEIGHT = 2.2;
/** A stone comes down on where an explorer will be in so many seconds, from a roof within so many tiles. */
const QUAKE = { leads: [1.2, 0.9, 0.6, 0.4], scatter: 5, minRoof: 2.5, maxRoof: 11 };

export function isLoosened({ health, fullHealth }: ReadonlyThing): boolean {
  return health < fullHealth;
}

export function runDripstone(world: ExileWorld, stone: Thing): void {
  const shiver = world.content.things.has(stone.id) ? SHIVER.hit : SHIVER.quake;
  if (!isLoosened(stone) || (stone.vy === 0 && world.tick - stone.hurtAt < shiver)) return;
  stone.vy += world.content.gravity * WEIGHT * TICK;
  stone.y += stone.vy * TICK;
  const victims = world.scratch.space.overlapping(stone, (thing) => thing.isSolid || thing.type === 'limb');
  if (victims.length === 0 && !world.content.terrain.isRockAt(stone.x, stone.y + stone.halfHeight)) return;
  for (const victim of victims)
    hurt(world, victim, victim.suit ? DAMAGE.toExplorer : DAMAGE.toOthers, stone.type);
  stone.health = 0;
  stone.hurtAt = world.tick;
}

export function isQuaking({ content: { quake }, solved }: ReadonlyWorld): boolean {
  return quake !== null && solved.includes(quake.after) && !solved.includes(quake.until);
}

/** A room that is playing music of its own is spared. */
export function isQuakingAt(world: ReadonlyWorld, place: Point): boolean {
  const {
    content: { rooms },
    solved,
  } = world;
  if (!isQuaking(world)) return false;
  return !rooms.some(
    (room) => room.music !== null && !solved.includes(room.id ?? '') && isInside(room, place),
  );
}

/** Where a stone could hang over a place, if that is in the air under a roof. */
function roofOver(
  { scratch: { space, hit }, content: { terrain } }: ExileWorld,
  place: Point,
): Point | undefined {
  const above = { x: place.x, y: place.y - QUAKE.maxRoof };
  if (terrain.isRockAt(place.x, place.y) || space.isClear(place, above, onlyRock, undefined, hit))
    return undefined;
  const height = hit.fraction * QUAKE.maxRoof;
  // The top of the map is open sky.
  const isRoof = height >= QUAKE.minRoof && place.y - height >= 1;
  return isRoof ? { x: place.x, y: place.y - height + KINDS.dripstone.height / 2 } : undefined;
}

export function runQuake(world: ExileWorld): void {
  const { quake } = world.content;
  if (quake === null || world.tick % toTicks(quake.every) !== 0) return;
  for (const explorer of explorersOf(world)) {
    const { x, y, vx, vy } = explorer;
    if (isHeldByScene(world, explorer) || !isQuakingAt(world, explorer)) continue;
    const scatter = between(world.random, -QUAKE.scatter, QUAKE.scatter);
    const roof = QUAKE.leads
      .map((lead) => roofOver(world, { x: x + (vx + scatter) * lead, y: y + vy * lead }))
      .find((place) => place !== undefined);
    if (!roof) continue;
    const stone = spawn(world, 'dripstone', roof);
    stone.health--;
    stone.hurtAt = world.tick;
    announce(world, roof, { type: 'tremor' });
  }
}
