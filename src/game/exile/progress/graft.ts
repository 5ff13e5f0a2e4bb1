/** Copies a snapshot's exact things into a rebuilt world, in the zones that have not been edited. */

import { distance } from '../../core/maths.ts';
import { stateOf, type StateOf } from '../../core/mode.ts';
import { restoreWorld } from '../rules/create.ts';
import { bySerial } from '../rules/physics/space.ts';
import { allThings } from '../rules/sleep.ts';
import { isExplorer, isLoose, type Thing } from '../rules/things/thing.ts';
import { explorersOf, isCarried, type ExileWorld } from '../rules/world.ts';
import type { LayoutChange } from './layout.ts';

/** In tiles. A tolerance, since saved progress rounds its positions. */
const SAME_PLACE = 0.001;

function renumbered<T extends Thing>(thing: T, serialOf: (serial: number) => number): T {
  const { body, joint, creature } = thing;
  return {
    ...thing,
    serial: serialOf(thing.serial),
    body: body && { ...body, ignores: serialOf(body.ignores) },
    joint: joint && { ...joint, from: serialOf(joint.from), to: serialOf(joint.to) },
    creature: creature && { ...creature, holds: serialOf(creature.holds) },
  };
}

/** Maps each rebuilt thing to its counterpart in the snapshot. */
function counterpartsOf(
  built: ExileWorld,
  restored: ReadonlyMap<string, Thing>,
  saved: readonly Thing[],
): Map<Thing, Thing> {
  const byId = new Map([...allThings(built).map((thing) => [thing.id, thing] as const), ...restored]);
  const explorers = saved.filter(isExplorer);
  return new Map(
    saved.flatMap((old) => {
      const thing = isExplorer(old) ? explorersOf(built)[explorers.indexOf(old)] : byId.get(old.id);
      return thing?.type === old.type ? [[thing, old] as const] : [];
    }),
  );
}

/** Each thing takes its counterpart's serial, so that references in the snapshot's things stay valid. */
export function graft(
  built: ExileWorld,
  restored: ReadonlyMap<string, Thing>,
  snapshot: StateOf<ExileWorld>,
  layout: LayoutChange,
): ExileWorld {
  const { content } = built;
  const saved = allThings(snapshot);
  const counterparts = counterpartsOf(built, restored, saved);
  const unchanged = new Set(layout.unchangedZones().flatMap(({ things }) => things.map(({ id }) => id)));
  let { nextSerial } = snapshot;
  const serials = new Map(
    allThings(built).map((thing) => [thing.serial, counterparts.get(thing)?.serial ?? nextSerial++]),
  );
  const serialOf = (serial: number): number => serials.get(serial) ?? 0;

  function isPlaceUnchanged(old: Thing): boolean {
    const place = layout.follow(old);
    return place?.x === old.x && place.y === old.y && !(isLoose(old) && built.scratch.space.isInRock(old));
  }

  function isExact(thing: Thing, old: Thing): boolean {
    // An explorer, its load and its companion may have been sent to a waypoint.
    const isWithExplorer = thing.suit || thing.companion || isCarried(built, thing);
    if (isWithExplorer && distance(thing, old) > SAME_PLACE) return false;
    return (
      (thing.suit !== null || unchanged.has(old.id) || !content.things.has(thing.id)) && isPlaceUnchanged(old)
    );
  }

  function chosen<T extends Thing>(thing: T): T {
    const old = counterparts.get(thing);
    const base =
      old && isExact(thing, old)
        ? { ...thing, ...old, id: thing.suit ? thing.id : old.id }
        : renumbered(thing, serialOf);
    const { suit, companion } = thing;
    if (companion) return { ...base, companion: { ...companion, leader: serialOf(companion.leader) } };
    if (!suit) return base;
    // Gear and marks come from the progress, which has been adjusted for the level's changes.
    const { weapons, weapon, parts, marks, home, wokenAround } = suit;
    const pockets = suit.pockets.map((each) => each && chosen(each));
    const held = { carrying: serialOf(suit.carrying), companion: serialOf(suit.companion), pockets };
    return {
      ...base,
      suit: { ...(old?.suit ?? suit), weapons, weapon, parts, marks, home, wokenAround, ...held },
    };
  }

  const isInFlight = (old: Thing): boolean =>
    (old.shot !== null || old.type === 'line') && !content.things.has(old.id);
  const inFlight = saved.filter((old) => isInFlight(old) && isPlaceUnchanged(old));
  return restoreWorld(content, {
    ...stateOf(built),
    nextSerial,
    lastThinker: snapshot.lastThinker,
    things: [...built.things.map(chosen), ...inFlight].toSorted(bySerial),
  });
}
