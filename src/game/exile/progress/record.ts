/** Reads the player's progress from a world. */
import { distance, type Point } from '../../core/maths.ts';
import { rounded } from '../../core/mode.ts';
import { DEGREE, wrapAngle } from '../../core/trig.ts';
import { startOf, type Cave, type ThingSpec } from '../rules/content.ts';
import { HEALTH_IN_PLATING } from '../rules/explorer/suit.ts';
import { hasSeen } from '../rules/exploring.ts';
import { columnOf, FULL, rowOf } from '../rules/flow/water-grid.ts';
import { hasTrait, kindOf } from '../rules/kinds/kinds.ts';
import { isRemovedWhenRetired, isSolved } from '../rules/puzzles.ts';
import { allThings } from '../rules/sleep.ts';
import { healthOf, isDynamic, type Explorer, type Thing } from '../rules/things/thing.ts';
import { isOn, startsOn } from '../rules/wiring.ts';
import { explorersOf, isCarried, thingBy, type ExileWorld } from '../rules/world.ts';
import type { ExplorerRecord, NodeRecord, Progress, ThingRecord, ZoneRecord } from './progress.ts';

/** In tiles. A thing that has moved less has only settled. */
const SETTLING = 0.3;

function pointOf({ x, y }: Point): Point {
  return { x: rounded(x), y: rounded(y) };
}

function motionOf(thing: Thing): Point & { vx: number; vy: number } {
  return { ...pointOf(thing), vx: rounded(thing.vx), vy: rounded(thing.vy) };
}

function travelOf({ door, plate, lever }: Thing): number {
  return door?.opening ?? plate?.depth ?? Number(lever?.isPressed ?? false);
}

function ticksAsleep(world: ExileWorld, { mind }: Thing): number {
  // A machine that a puzzle deactivated is not recorded, since restoring that puzzle deactivates it again.
  return mind && mind.sleepsUntil < Infinity ? Math.max(0, mind.sleepsUntil - world.tick) : 0;
}

function differs(world: ExileWorld, thing: Thing, spec: ThingSpec): boolean {
  const restingTravel = spec.type === 'door' ? Number(isOn(world, spec.id)) : 0;
  const turned = wrapAngle((thing.turn?.angle ?? 0) - (spec.turning?.angle ?? 0) * DEGREE);
  const hasMoved =
    isDynamic(thing) && distance(thing, spec) + Math.abs(turned) * thing.halfDiagonal > SETTLING;
  const isAltered = healthOf(thing) < 1 || thing.frozen > 0 || thing.burning > 0 !== spec.burning;
  const remembers = (thing.creature?.trust ?? 0) !== 0;
  return (
    hasMoved || isAltered || remembers || travelOf(thing) !== restingTravel || ticksAsleep(world, thing) > 0
  );
}

/** Things also move by themselves, far from the player. Only changes in the explored area are saved. */
function isTouched(world: ExileWorld, thing: Thing): boolean {
  const spec = world.content.things.get(thing.id);
  if (
    thing.suit ||
    thing.shot ||
    thing.scrap ||
    thing.type === 'line' ||
    thing.body?.isDebris ||
    thing.health <= 0
  )
    return false;
  if (
    !spec ||
    isCarried(world, thing) ||
    explorersOf(world).some(({ suit }) => suit.pockets.some((each) => each === thing))
  )
    return true;
  if (thing.companion) return thing.companion.leader !== 0;
  return (hasSeen(world, spec) || hasSeen(world, thing)) && differs(world, thing, spec);
}

function recordThing(world: ExileWorld, thing: Thing): ThingRecord {
  const { id, type, creature } = thing;
  const spec = world.content.things.get(id);
  return {
    id,
    type,
    start: spec ? pointOf(spec) : null,
    ...motionOf(thing),
    ...(thing.turn && { turn: { angle: thing.turn.angle, spin: rounded(thing.turn.spin) } }),
    health: healthOf(thing),
    burning: thing.burning === Infinity ? null : thing.burning,
    frozen: thing.frozen,
    asleep: ticksAsleep(world, thing),
    travel: travelOf(thing),
    home: creature && pointOf(creature.home),
    holds: thingBy(world, creature?.holds ?? 0)?.id ?? null,
    trust: creature?.trust ?? 0,
  };
}

function recordExplorer(world: ExileWorld, explorer: Explorer): ExplorerRecord {
  const { suit } = explorer;
  const { charge, jets, weapon, cells, relics, home } = suit;
  const companion = thingBy(world, suit.companion)?.companion;
  const firstHealth = kindOf(explorer).health * startOf(world.content).toughness;
  const isHome = ({ type, x, y }: ThingSpec): boolean => type === 'waypoint' && x === home.x && y === home.y;
  const waypoint = [...world.content.things.values()].find(isHome)?.id ?? null;
  return {
    ...motionOf(explorer),
    aim: { ...suit.aim },
    health: healthOf(explorer),
    charge,
    jets,
    weapons: [...suit.weapons],
    weapon,
    suit: [...suit.parts],
    perks: [...suit.perks],
    cells,
    relics,
    platings: Math.round((explorer.fullHealth - firstHealth) / HEALTH_IN_PLATING),
    companion: companion ? { post: companion.post && pointOf(companion.post) } : null,
    carrying: thingBy(world, suit.carrying)?.id ?? null,
    pockets: suit.pockets.map((thing) => thing?.id ?? null),
    marks: suit.marks.map((mark) => ({ ...pointOf(mark), madeAt: mark.madeAt })),
    home: { ...pointOf(home), madeAt: home.madeAt, waypoint },
  };
}

function recordWiring(world: ExileWorld): NodeRecord[] {
  return [...world.wiring].flatMap(([id, node]) => {
    const spec = world.content.things.get(id);
    // A node that a solved puzzle has toggled is restored from that puzzle.
    if (!spec || (isSolved(world, spec.until) && hasTrait(spec, 'wired'))) return [];
    if (node.isOn === startsOn(spec) && !node.isJammed) return [];
    const endsAt = world.timers.get(id);
    const ticksLeft = endsAt === undefined ? null : Math.max(0, endsAt - world.tick);
    return { id, isOn: node.isOn, isJammed: node.isJammed, ticksLeft };
  });
}

function recordWater({ scratch: { water } }: ExileWorld): Progress['water'] {
  const runs: Progress['water'] = [];
  for (const cell of water.changedCells()) {
    const [x, y, fill] = [columnOf(cell), rowOf(cell), water.volume(cell) / FULL];
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.length === x && last.fill === fill) last.length++;
    else runs.push({ x, y, length: 1, fill });
  }
  return runs;
}

function staysGone(world: ExileWorld, id: string): boolean {
  const spec = world.content.things.get(id);
  if (!spec) return true;
  if (isSolved(world, spec.until) && isRemovedWhenRetired(spec)) return false;
  return !spec.returns || hasSeen(world, spec) || isOn(world, id);
}

export function recordZones({ zones }: Cave): ZoneRecord[] {
  return zones.map((zone) => {
    const { id, left, top, width, height } = zone;
    return { id, left, top, width, height, fingerprint: zone.fingerprint() };
  });
}

export function progressOf(world: ExileWorld, zones: ZoneRecord[]): Progress {
  return {
    tick: world.tick,
    hasWon: world.outcome === 'won',
    isLost: world.outcome === 'lost',
    log: { ...world.log, trail: [...world.log.trail], failures: [...world.log.failures] },
    difficulty: world.difficulty,
    bestTimes: [...world.bestTimes].map(([id, ticks]) => ({ id, ticks })),
    counts: { ...world.counts },
    random: world.random.state,
    zones,
    solved: [...world.solved],
    disturbed: [...world.disturbed],
    gone: world.destroyed.filter((id) => staysGone(world, id)),
    seen: [...world.seen],
    journal: [...world.journal],
    endings: [...world.endings],
    explorers: explorersOf(world).map((explorer) => recordExplorer(world, explorer)),
    things: allThings(world)
      .filter((thing) => isTouched(world, thing))
      .map((thing) => recordThing(world, thing)),
    wiring: recordWiring(world),
    water: recordWater(world),
    floods: world.content.floods
      .map(({ id, on, after }) => ({
        id,
        level: world.levels.get(id) ?? 0,
        first: Number(on && after === null),
      }))
      .flatMap(({ id, level, first }) => (level === first ? [] : { id, level })),
  };
}
