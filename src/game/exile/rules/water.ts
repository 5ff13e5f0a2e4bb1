/** The landscape's own water, and floods, whose levels rise and fall everywhere, asleep or not. */
import { approach } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import type { SpecOf } from './content.ts';
import { isWet } from './terrain/tiles.ts';
import type { Thing } from './things/thing.ts';
import { isOn } from './wiring.ts';
import type { ExileWorld } from './world.ts';

export function surfaceOf(world: ExileWorld, flood: SpecOf<'flood'>): number {
  return flood.y + flood.size.y * (1 / 2 - (world.levels.get(flood.id) ?? 0));
}

/** Sets a thing's wetness to the share of its height that is under water. */
export function dip(world: ExileWorld, thing: Thing): void {
  const { terrain, floods } = world.content;
  const top = thing.y - thing.halfHeight;
  const bottom = thing.y + thing.halfHeight;
  const column = Math.floor(thing.x) | 0;
  let depth = 0;
  for (let row = Math.floor(top) | 0; row < bottom; row++) {
    if (isWet(terrain.tile(column, row))) depth += Math.min(bottom, row + 1) - Math.max(top, row);
  }
  let share = depth / (bottom - top);
  for (let index = 0; index < floods.length; index++) {
    const flood = floods[index];
    const floor = flood.y + flood.size.y / 2;
    if (Math.abs(thing.x - flood.x) > flood.size.x / 2 || top > floor || bottom < floor - flood.size.y)
      continue;
    share += Math.max(0, Math.min(bottom, floor) - Math.max(top, surfaceOf(world, flood))) / (bottom - top);
  }
  thing.wetness = Math.min(1, share);
}

export function isWetAt(world: ExileWorld, x: number, y: number): boolean {
  if (world.content.terrain.isWetAt(x, y)) return true;
  const { floods } = world.content;
  for (let index = 0; index < floods.length; index++) {
    const flood = floods[index];
    const isInBasin = Math.abs(x - flood.x) <= flood.size.x / 2 && y < flood.y + flood.size.y / 2;
    if (isInBasin && y > surfaceOf(world, flood)) return true;
  }
  return false;
}

export function runFloods(world: ExileWorld): void {
  for (const { id, seconds, after } of world.content.floods) {
    const isFilling = isOn(world, id) && (after === null || world.solved.includes(after));
    world.levels.set(id, approach(world.levels.get(id) ?? 0, Number(isFilling), TICK / seconds));
  }
}
