/** What the hangar has to sell, and what it has sold. */
import { MAX_PLAYERS } from '../../../game/core/input.ts';
import { REST } from '../../../game/shooter/rules/run-of-stages.ts';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';

export type Standing = 'fitted' | 'affordable' | 'too-dear';

export function hasHangar({ content }: ReadonlyWorld): boolean {
  return content.fittings.length > 0;
}

export function fittedOf({ content, fitted }: ReadonlyWorld): Fitting[] {
  return fitted.map((index) => content.fittings[index]);
}

export function standingOf(world: ReadonlyWorld, fitting: Fitting): Standing {
  if (fittedOf(world).includes(fitting)) return 'fitted';
  return fitting.price <= world.salvage ? 'affordable' : 'too-dear';
}

/** Each purchase takes a tick of the rest, and so does joining. A save from its last moments has too few left. */
export function hasTimeToChoose({ content, fitted, ships, progress, tick }: ReadonlyWorld): boolean {
  const choices = content.fittings.length - fitted.length + MAX_PLAYERS - ships.length;
  return progress.clearedAt !== null && tick + choices <= progress.clearedAt + REST;
}
