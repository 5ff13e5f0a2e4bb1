/** Things that hold water back. One closes every way between two tile centres that it crosses. */
import { grow, type Area } from '../../../core/area.ts';
import { hasTrait } from '../kinds/kinds.ts';
import type { Thing } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';

function damOf(thing: Thing): Area | undefined {
  const { x, y, halfWidth, halfHeight } = thing;
  return thing.isSolid
    ? { left: x - halfWidth, top: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight }
    : undefined;
}

/** For a world that is being restored, in which no water has been read yet. */
export function indexDam({ content, scratch }: ExileWorld, thing: Thing): void {
  const dam = content.flows && hasTrait(thing, 'watertight') && damOf(thing);
  if (dam) scratch.water.dams.set(thing.serial, dam);
}

/** Call it whenever a thing has been added, moved or removed. */
export function updateDam({ content, scratch: { water, awake } }: ExileWorld, thing: Thing): void {
  if (!content.flows || !hasTrait(thing, 'watertight')) return;
  const before = water.dams.get(thing.serial);
  const after = awake.has(thing.serial) ? damOf(thing) : undefined;
  if (after) water.dams.set(thing.serial, after);
  else water.dams.delete(thing.serial);
  const cells = [before, after].flatMap((dam) => (dam ? water.cellsIn(grow(dam, 1)) : []));
  water.updateExits(cells);
  for (const cell of cells) water.stir(cell);
}
