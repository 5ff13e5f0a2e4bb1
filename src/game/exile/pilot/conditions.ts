import { isInside } from '../../core/area.ts';
import type { Condition, Move } from '../rules/content.ts';
import { latestMark } from '../rules/explorer/teleport.ts';
import type { Thing } from '../rules/things/thing.ts';
import { isOn } from '../rules/wiring.ts';
import { playerOf, type ExileWorld } from '../rules/world.ts';

export function thingCalled(world: ExileWorld, id: string): Thing | undefined {
  return world.things.find((thing) => thing.id === id);
}

function holds(world: ExileWorld, condition: Condition): boolean {
  const { explorer } = world;
  if (condition.is === 'armed') return explorer.weapons.includes(condition.weapon);
  if (condition.is === 'marked') return isInside(condition.area, latestMark(explorer));
  const thing = condition.thing === null ? playerOf(world) : thingCalled(world, condition.thing);
  switch (condition.is) {
    case 'within':
      return thing !== undefined && isInside(condition.area, thing);
    case 'on':
      return isOn(world, condition.thing);
    case 'off':
      return !isOn(world, condition.thing);
    case 'gone':
      return world.destroyed.includes(condition.thing);
    case 'held':
      return thing?.serial === explorer.carrying;
    case 'pocketed':
      return explorer.pockets.some((pocketed) => pocketed?.id === condition.thing);
    case 'burning':
      return (thing?.burning ?? 0) > 0;
    case 'frozen':
      return (thing?.frozen ?? 0) > 0;
  }
}

export function isDone(world: ExileWorld, move: Move): boolean {
  return move.until.every((condition) => holds(world, condition));
}
