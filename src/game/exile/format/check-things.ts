/** Checks that need the whole cave at once. */
import { distance } from '../../core/maths.ts';
import type { Steps } from '../../core/steps.ts';
import type { DataFile } from '../../files/data-file.ts';
import { quote, suggest } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import { PARTNER_ID, targetsOf, type Cave, type Move, type Room, type ThingSpec } from '../rules/content.ts';
import { canTurn, hasTrait, KINDS, THING_TYPES } from '../rules/kinds/kinds.ts';
import { nestIdsOf } from '../rules/life/nests.ts';
import { onlyRock, Space } from '../rules/physics/space.ts';
import { createFromSpec, createProbe, NUDGE, resize } from '../rules/things/spawn.ts';

export interface Located<Item> {
  readonly item: Item;
  readonly file: DataFile;
  readonly path: Path;
}

const WIRED_TYPES = THING_TYPES.filter((type) => hasTrait({ type }, 'wired'));
/** The maximum number of wires in series, from a source to its final target. */
const LONGEST_CHAIN = 64;

/** Returns the thing that a field names, or reports an error. */
export function lookUp(file: DataFile, cave: Cave, path: Path, id: string): ThingSpec | undefined {
  const spec = cave.things.get(id);
  if (spec || file.hasSkipped(id)) return spec;
  const ids = [...cave.things.values()].filter((other) => other.isNamed).map((other) => other.id);
  // Within its own room, a thing is named by the last part of its id.
  const names = [...ids, ...ids.map((each) => each.replace(/^.*\./, '')).filter((name) => name !== id)];
  const advice =
    ids.length > 0 ? suggest(id, [...new Set(names)]) : 'give that id to the thing that is meant';
  file.addError(path, `nothing has the id ${quote(id)}; ${advice}`);
  return undefined;
}

function checkWires(cave: Cave, { item, file, path }: Located<ThingSpec>): void {
  for (const id of targetsOf(item)) {
    const target = lookUp(file, cave, [...path, 'opens'], id);
    if (!target || hasTrait(target, 'wired')) continue;
    file.addError(
      [...path, 'opens'],
      `${quote(id)} is a ${target.type}; wire this to one of: ${WIRED_TYPES.join(', ')}`,
    );
  }
  const key = item.type === 'lock' && lookUp(file, cave, [...path, 'key'], item.key);
  if (key && KINDS[key.type].fits === null) {
    file.addError([...path, 'key'], `${quote(key.id)} cannot be carried; name a thing of type key`);
  }
}

function checkForCycles(cave: Cave, things: readonly Located<ThingSpec>[]): void {
  const lengths = new Map<string, number>();
  const chainFrom = (id: string, depth: number): number => {
    const spec = cave.things.get(id);
    if (!spec || lengths.has(id)) return lengths.get(id) ?? 0;
    // A placeholder while this node is being visited, so that a cycle gives an infinite length.
    lengths.set(id, Infinity);
    if (depth > LONGEST_CHAIN) return Infinity;
    const length = targetsOf(spec).reduce(
      (longest, next) => Math.max(longest, 1 + chainFrom(next, depth + 1)),
      0,
    );
    lengths.set(id, length);
    return length;
  };
  const culprit = things.find(({ item }) => chainFrom(item.id, 0) > LONGEST_CHAIN);
  if (!culprit) return;
  const cause = `the wiring from here runs in a circle, or through more than ${LONGEST_CHAIN} things`;
  culprit.file.addError([...culprit.path, 'opens'], `${cause}; let it end at a door`);
}

function checkJoint(cave: Cave, { item, file, path }: Located<ThingSpec>): void {
  if (!('holds' in item)) return;
  const held = lookUp(file, cave, [...path, 'holds'], item.holds);
  if (held && (KINDS[held.type].mass === Infinity || held.type === 'shot')) {
    file.addError([...path, 'holds'], `a ${held.type} cannot be held; name something loose, such as a crate`);
  }
  if ('from' in item && item.from !== null) lookUp(file, cave, [...path, 'from'], item.from);
  if ('from' in item && item.from === item.holds)
    file.addError([...path, 'from'], 'the two ends must differ');
  if (item.type === 'hinge' && held && canTurn(held) && !held.turning)
    file.addError([...path, 'holds'], `${quote(held.id)} does not turn; give it "turns: true"`);
  if (item.type === 'hinge' && item.opens.length > 0 && item.between === null && item.faster === null)
    file.addError([...path, 'opens'], 'this hinge would never come on; give it a "between" or a "faster"');
  if (item.type === 'slider' && distance(item, item.to) === 0) {
    file.addError([...path, 'to'], 'a slider\'s "to" must differ from its "at"');
  }
}

function checkNests(cave: Cave, { item, file, path }: Located<ThingSpec>): void {
  for (const id of nestIdsOf(item)) {
    const nest = lookUp(file, cave, [...path, 'nest'], id);
    if (nest && nest.type !== 'nest')
      file.addError([...path, 'nest'], `${quote(id)} is a ${nest.type}; name a thing of type nest`);
  }
}

function checkFlag(cave: Cave, { item, file, path }: Located<ThingSpec>): void {
  const finish = item.type === 'flag' && item.to !== null && lookUp(file, cave, [...path, 'to'], item.to);
  if (finish && (finish.type !== 'flag' || finish === item))
    file.addError([...path, 'to'], `${quote(finish.id)} is no finish; name another thing of type flag`);
}

function checkPlace(cave: Cave, space: Space<never>, { item, file, path }: Located<ThingSpec>): void {
  const { terrain } = cave;
  const where = `[${item.x}, ${item.y}]`;
  if (item.x < 0 || item.y < 0 || item.x > terrain.width || item.y > terrain.height) {
    const size = `${terrain.width}×${terrain.height} tiles`;
    file.addError([...path, 'at'], `this ${item.type} at ${where} is outside the map; put it within ${size}`);
    return;
  }
  const { mass, species } = KINDS[item.type];
  if (mass === Infinity || species?.gait === 'burrow' || file.isIncomplete(['carve'])) return;
  const thing = createFromSpec(0, item);
  if (item.type === 'shot') resize(thing, 0.1, 0.1);
  if (terrain.isRockAt(item.x, item.y) || !space.findFreeSpot(thing, item, NUDGE, onlyRock)) {
    file.addError([...path, 'at'], `this ${item.type} at ${where} is inside rock; put it in air or water`);
  }
}

export function checkPlayers(file: DataFile, things: readonly Located<ThingSpec>[], howToAdd: string): void {
  const players = things.filter(({ item }) => item.type === 'player');
  const mayBeUnread = ['player', 'type'].some((name) => file.hasSkipped(name));
  if (players.length === 0 && !mayBeUnread) file.addError(['things'], `the cave has no player; ${howToAdd}`);
  for (const second of players.slice(1))
    second.file.addError(second.path, 'this is a second player; a cave has exactly one');
}

export function checkCore(file: DataFile, cave: Cave): void {
  const core = cave.expedition && lookUp(file, cave, ['expedition', 'core'], cave.expedition.core);
  if (core && core.type !== 'core')
    file.addError(['expedition', 'core'], `${quote(core.id)} is a ${core.type}; name a thing of type core`);
}

export function checkPuzzleName(file: DataFile, cave: Cave, path: Path, id: string | null): void {
  if (id !== null)
    file.checkName(
      path,
      'puzzle',
      id,
      cave.puzzles.flatMap((room) => room.id ?? []),
    );
}

export function* checkThings(cave: Cave, things: readonly Located<ThingSpec>[]): Steps {
  const space = new Space<never>(cave.terrain, createProbe);
  checkForCycles(cave, things);
  for (const located of things) {
    if (cave.things.get(located.item.id) !== located.item) {
      located.file.addError(
        [...located.path, 'id'],
        `the id ${quote(located.item.id)} is used twice; rename one`,
      );
    }
    checkWires(cave, located);
    checkJoint(cave, located);
    checkNests(cave, located);
    checkFlag(cave, located);
    checkPlace(cave, space, located);
    if (hasTrait(located.item, 'plumbing') && !cave.flows)
      located.file.addError(
        located.path,
        `a ${located.item.type} needs water that flows; give the cave "flows: true"`,
      );
    for (const field of ['after', 'until'] as const)
      checkPuzzleName(located.file, cave, [...located.path, field], located.item[field]);
    yield;
  }
}

export function checkMove(cave: Cave, { item, file, path }: Located<Move>): void {
  const named = [
    item.target,
    ...item.until.map((condition) => ('thing' in condition ? condition.thing : null)),
  ];
  for (const id of named) {
    if (typeof id === 'string' && !(cave.needsTwo && id === PARTNER_ID)) lookUp(file, cave, path, id);
  }
  if (!cave.needsTwo && (item.does === 'meet' || item.players.includes(1)))
    file.addError(path, 'this move needs a second explorer; give the cave "players: 2"');
}

export function checkPuzzle(cave: Cave, { item: room, file, path }: Located<Room>): void {
  if (room.solved.length === 0) return;
  if (room.id === null || cave.rooms.find(({ id }) => id === room.id) !== room)
    file.addError(path, 'a room with "solved" needs an id of its own, which in Tiled is its Name');
  for (const condition of room.solved) {
    if ('thing' in condition && condition.thing !== null)
      lookUp(file, cave, [...path, 'solved'], condition.thing);
  }
  for (const field of ['opens', 'forced'] as const)
    for (const id of room[field]) lookUp(file, cave, [...path, field], id);
  // A reset restores one whole room and nothing else, so no wire may cross its boundary.
  const own = new Set(room.things.map(({ id }) => id));
  for (const spec of cave.things.values()) {
    const crossing = targetsOf(spec).find((id) => cave.things.has(id) && own.has(id) !== own.has(spec.id));
    if (crossing !== undefined)
      file.addError(
        path,
        `the wire from ${quote(spec.id)} to ${quote(crossing)} leaves this puzzle; use the room's own "opens"`,
      );
  }
}
