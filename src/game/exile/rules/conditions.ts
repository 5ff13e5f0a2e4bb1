import { isInside } from '../../core/area.ts';
import type { Condition } from './content.ts';
import { latestMark } from './explorer/teleport.ts';
import type { Thing } from './things/thing.ts';
import { isOn } from './wiring.ts';
import { playerOf, type ExileWorld } from './world.ts';

export function thingCalled({ things }: ExileWorld, id: string): Thing | undefined {
  for (let index = 0; index < things.length; index++) {
    if (things[index].id === id) return things[index];
  }
  return undefined;
}

/** It leaves its wires on, as any wrecked control does, but its fire is out. */
function isSmashedBrazier(world: ExileWorld, id: string): boolean {
  return world.content.things.get(id)?.type === 'brazier' && world.destroyed.includes(id);
}

function holds(world: ExileWorld, condition: Condition): boolean {
  const { explorer } = world;
  if (condition.is === 'armed') return [...explorer.weapons, ...explorer.suit].includes(condition.gear);
  if (condition.is === 'companion') return explorer.companion === condition.state;
  if (condition.is === 'marked') return isInside(condition.area, latestMark(explorer));
  const thing = condition.thing === null ? playerOf(world) : thingCalled(world, condition.thing);
  switch (condition.is) {
    case 'within':
      return thing !== undefined && isInside(condition.area, thing);
    case 'on':
      return isOn(world, condition.thing);
    case 'off':
      return !isOn(world, condition.thing) || isSmashedBrazier(world, condition.thing);
    case 'gone':
      return world.destroyed.includes(condition.thing);
    case 'held':
      return thing?.serial === explorer.carrying;
    case 'pocketed':
      return explorer.pockets.some((pocketed) => pocketed?.id === condition.thing);
    case 'burning':
      return (thing?.burning ?? 0) > 0;
    case 'asleep':
      return world.tick < (thing?.mind?.sleepsUntil ?? 0);
    case 'taken':
      return world.things.some(({ mind }) => mind?.holds === thing?.serial && thing !== undefined);
    case 'mined':
      return thing !== undefined && world.things.some(({ shot }) => shot?.stuck?.host === thing.serial);
    case 'hurt':
      return (thing ? thing.health / thing.fullHealth : 0) < condition.below;
    case 'frozen':
      return (thing?.frozen ?? 0) > 0;
  }
}

export function allHold(world: ExileWorld, conditions: readonly Condition[]): boolean {
  for (let index = 0; index < conditions.length; index++) {
    if (!holds(world, conditions[index])) return false;
  }
  return true;
}
