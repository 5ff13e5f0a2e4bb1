/** The landscape's own water, and floods, whose levels rise and fall everywhere, asleep or not. */
import { approach } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import type { SpecOf } from './content.ts';
import { isOn } from './wiring.ts';
import type { ExileWorld } from './world.ts';

export function surfaceOf(world: ExileWorld, flood: SpecOf<'flood'>): number {
  return flood.y + flood.size.y * (1 / 2 - (world.levels.get(flood.id) ?? 0));
}

/** The share of an upright line that is under water. */
export function wetShare(world: ExileWorld, x: number, top: number, bottom: number): number {
  let share = world.content.terrain.wetShare(x, top, bottom);
  for (const flood of world.content.floods) {
    if (Math.abs(x - flood.x) > flood.size.x / 2) continue;
    const wet = Math.min(bottom, flood.y + flood.size.y / 2) - Math.max(top, surfaceOf(world, flood));
    share += Math.max(0, wet) / (bottom - top);
  }
  return Math.min(1, share);
}

export function isWetAt(world: ExileWorld, x: number, y: number): boolean {
  if (world.content.terrain.isWetAt(x, y)) return true;
  return world.content.floods.some(
    (flood) =>
      Math.abs(x - flood.x) <= flood.size.x / 2 &&
      y > surfaceOf(world, flood) &&
      y < flood.y + flood.size.y / 2,
  );
}

export function runFloods(world: ExileWorld): void {
  for (const { id, seconds, after } of world.content.floods) {
    const isFilling = isOn(world, id) && (after === null || world.solved.includes(after));
    world.levels.set(id, approach(world.levels.get(id) ?? 0, Number(isFilling), TICK / seconds));
  }
}
