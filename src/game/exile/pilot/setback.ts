/** Failure messages for a pilot: where it was, what it was doing, and why that failed. */

import { centreOf } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { holds, thingById } from '../rules/conditions.ts';
import type { Condition, Move, Room } from '../rules/content.ts';
import type { ReadonlyWorld } from '../rules/world.ts';

function describePlace({ x, y }: Point): string {
  return `[${x.toFixed(1)}, ${y.toFixed(1)}]`;
}

function describeCondition(world: ReadonlyWorld, condition: Condition): string {
  if (condition.is === 'armed') return `it has no ${condition.gear}`;
  if (condition.is === 'companion') return `the companion is not ${condition.state}`;
  if (condition.is === 'together') return 'the two are apart';
  if (condition.is === 'relics') return `it has fewer than ${condition.count} relics`;
  if (condition.is === 'present')
    return `there is no ${condition.type} at ${describePlace(centreOf(condition.area))}`;
  const id = 'thing' in condition ? condition.thing : null;
  const thing = id === null ? undefined : thingById(world, id);
  const isGone = id !== null && world.destroyed.includes(id);
  const subject = `${id ?? 'it'}${thing ? ` at ${describePlace(thing)}` : ''}${isGone ? ', which is destroyed,' : ''}`;
  if (!('area' in condition)) return `${subject} is not ${condition.is}`;
  const goal = describePlace(centreOf(condition.area));
  return condition.is === 'marked' ? `there is no mark at ${goal}` : `${subject} has not reached ${goal}`;
}

/** Describes the conditions that are false. */
export function unmet(world: ReadonlyWorld, conditions: readonly Condition[]): string {
  return conditions
    .flatMap((each) => (holds(world, each) ? [] : describeCondition(world, each)))
    .join(', and ');
}

export function describeMove(move: Move, room: Room | null): string {
  const { does, target } = move;
  const number = room
    ? `move ${room.solution.indexOf(move) + 1} of ${room.id ?? room.name ?? 'the solution'}`
    : 'a move of its own';
  const object = typeof target === 'string' ? target : target && describePlace(target);
  return `on ${number} (${does}${object === null ? '' : ` ${object}`})`;
}

export function describeSetback({ tick }: ReadonlyWorld, at: Point, doing: string, cause: string): string {
  return `at ${describePlace(at)} on tick ${tick}, ${doing}: ${cause}`;
}
