/** The id migration table: ids from earlier releases of a cave that were renamed or removed. */
import { z } from 'zod';
import type { DeepReadonly } from '../../core/readonly.ts';
import type { Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import type { Progress } from './progress.ts';
import * as is from '../../files/schema.ts';

const SUCCESSORS = is.fields({
  /** Maps an old id to its replacement. A room's entry also renames the things in it. */
  renamed: z.record(z.string(), is.text()),
  /** Maps a puzzle to others that count as solved in a save which has solved it, but has never had them. */
  implies: z.record(z.string(), is.oneOrMore(is.text())),
  /** Removed on purpose. A room's entry covers the things in it. */
  retired: is.list(is.text()),
});
export type Successors = DeepReadonly<z.infer<typeof SUCCESSORS>>;

export function readSuccessors(source: Source): Successors {
  return yamlFile(source).read(SUCCESSORS);
}

function nextOf({ renamed }: Successors, id: string): string | undefined {
  if (Object.hasOwn(renamed, id)) return renamed[id];
  const [room] = id.split('.', 1);
  return Object.hasOwn(renamed, room) ? renamed[room] + id.slice(room.length) : undefined;
}

/** Follows the chain of renames, since an id may have been renamed more than once. */
export function successorOf(successors: Successors, id: string): string {
  const passed = new Set<string>();
  let latest = id;
  for (
    let next: string | undefined = id;
    next !== undefined && !passed.has(next);
    next = nextOf(successors, next)
  )
    passed.add((latest = next));
  return latest;
}

export function migrateIds(progress: Progress, successors: Successors): Progress {
  const currentId = (id: string): string => successorOf(successors, id);
  const maybe = (id: string | null): string | null => (id === null ? null : currentId(id));
  // Two ids may have one successor.
  const all = (ids: readonly string[]): string[] => [...new Set(ids.map(currentId))];
  const isNew = (id: string): boolean => progress.zones.every((zone) => currentId(zone.id) !== id);
  const impliedBy = (id: string): string[] =>
    Object.hasOwn(successors.implies, id) ? successors.implies[id].filter(isNew) : [];
  const each = <Item extends { id: string }>(items: readonly Item[]): Item[] =>
    items.map((item) => ({ ...item, id: currentId(item.id) }));
  return {
    ...progress,
    zones: each(progress.zones),
    solved: all(progress.solved.flatMap((id) => [id, ...impliedBy(id)])),
    bestTimes: each(progress.bestTimes),
    disturbed: all(progress.disturbed),
    gone: all(progress.gone),
    things: each(progress.things).map((thing) => ({ ...thing, holds: maybe(thing.holds) })),
    wiring: each(progress.wiring),
    floods: each(progress.floods),
    journal: all(progress.journal),
    explorers: progress.explorers.map((explorer) => ({
      ...explorer,
      carrying: maybe(explorer.carrying),
      pockets: explorer.pockets.map(maybe),
      home: { ...explorer.home, waypoint: maybe(explorer.home.waypoint) },
    })),
  };
}
