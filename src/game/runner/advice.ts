/** What is allowed in a level, but is seldom meant. `farfall check` tells of these without failing. */
import { targetsOf, type Cave, type ThingSpec } from '../exile/rules/content.ts';
import { quote } from '../files/problems.ts';
import type { Stage } from '../shooter/rules/content.ts';
import type { AnyWorld } from './run.ts';

const ONLY_FOR_WIRING: readonly ThingSpec['type'][] = ['switch', 'plate', 'lock', 'timer', 'logic'];
/** In tiles, under a plate's centre. */
const FLOOR_WITHIN = 0.25;

function adviceOnStage({ timeline, enemies }: Stage): string[] {
  const end = timeline.findIndex((cue) => cue.end);
  if (end < 0) return ['the stage never ends; add an entry with "end: true"'];
  const lastWait = timeline.findLastIndex((cue, index) => index < end && cue.await !== null);
  const titles = timeline
    .slice(lastWait + 1)
    .flatMap(({ call }) => enemies[call?.members.at(0)?.enemy ?? '']?.title ?? []);
  return titles.map(
    (title) => `the stage ends without waiting for ${quote(title)}; give its entry "await: boss"`,
  );
}

function adviceOnCave({ things, terrain, rooms }: Cave): string[] {
  const specs = [...things.values()];
  const conditions = rooms.flatMap(({ solved, solution }) => [
    ...solved,
    ...solution.flatMap(({ until }) => until),
  ]);
  const watched = new Set(conditions.map((condition) => ('thing' in condition ? condition.thing : null)));
  const isIdle = (spec: ThingSpec): boolean =>
    ONLY_FOR_WIRING.includes(spec.type) && targetsOf(spec).length === 0 && !watched.has(spec.id);
  const isAfloat = ({ type, x, y }: ThingSpec): boolean =>
    type === 'plate' && !terrain.isRockAt(x, y + FLOOR_WITHIN);
  const named = ({ type, x, y }: ThingSpec): string => `the ${type} at [${x}, ${y}]`;
  return [
    ...(specs.some(({ type }) => type === 'exit') ? [] : ['the cave has no exit, so it cannot be won']),
    ...specs.filter(isIdle).map((spec) => `${named(spec)} is wired to nothing; give it an "opens"`),
    ...specs
      .filter(isAfloat)
      .map((spec) => `${named(spec)} is in the air; put its centre 0.07 above the floor`),
  ];
}

export function adviceOn({ mode, content }: AnyWorld): string[] {
  return mode === 'exile' ? adviceOnCave(content) : content.stages.flatMap(adviceOnStage);
}
