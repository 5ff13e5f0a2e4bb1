/** Enemy spawning. A "call" is a request to spawn a formation. */
import { removeWhere } from '../../../core/lists.ts';
import { clamp, type Point } from '../../../core/maths.ts';
import { between, pick } from '../../../core/random.ts';
import { TICK } from '../../../core/time.ts';
import { cos, QUARTER_TURN, sin } from '../../../core/trig.ts';
import { MAX_REPEAT_DEPTH, type Call, type Coordinate, type EnemyKind } from '../content.ts';
import { announce } from '../events.ts';
import { FIELD_WIDTH, mirrorAngle, mirrorX, TOP_CENTRE } from '../field.ts';
import {
  enemyBy,
  isBoss,
  kindOf,
  nearestShip,
  stageOf,
  type Arrival,
  type Enemy,
  type ShooterWorld,
} from '../world.ts';
import { offsetFrom } from './enemy-state.ts';
import { pointBehind, startTrack } from './track.ts';

/** The limit on live and queued enemies together. Further spawns are dropped, so that no stage can hang the game. */
export const MAX_ENEMIES = 500;
/** A random x keeps this far from the sides, and a random y to the upper part of the field. */
const SIDE_MARGIN = 60;
const RANDOM_Y = { from: 80, to: 400 };
const ABOVE_THE_TOP = 16;

export const ANY_LIGHT_ENEMY: Call = {
  members: [{ enemy: null, x: 0, y: 0, delay: 0, heading: QUARTER_TURN }],
  x: null,
  y: null,
  from: null,
  routine: null,
  sides: [1],
  drop: null,
  plating: 0,
};

/** Resolves a routine's or a weapon's x coordinate, for something at `here` that may be mirrored. */
export function locateX(world: ShooterWorld, x: Coordinate, here: Point, side: number): number {
  if (x === 'here') return here.x;
  if (x === 'ship') return nearestShip(world, here).x;
  return x === 'random' ? between(world.random, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN) : mirrorX(x, side);
}

export function locateY(world: ShooterWorld, y: Coordinate, here: Point): number {
  if (y === 'here') return here.y;
  if (y === 'ship') return nearestShip(world, here).y;
  return y === 'random' ? between(world.random, RANDOM_Y.from, RANDOM_Y.to) : y;
}

/** The half-size of an enemy's bounding square, parts included. */
export function extentOf(world: ShooterWorld, kind: EnemyKind): number {
  let extent = Math.max(kind.halfWidth, kind.halfHeight);
  for (const mount of kind.mounts) {
    const part = stageOf(world).enemies[mount.enemy];
    extent = Math.max(extent, Math.abs(mount.x) + part.halfWidth, Math.abs(mount.y) + part.halfHeight);
  }
  return extent;
}

function startX(world: ShooterWorld, { x }: Call): number {
  const wanted = locateX(world, x ?? 'random', TOP_CENTRE, 1);
  return x === 'ship' ? clamp(wanted, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN) : wanted;
}

/** Counts one more enemy against its caller's allowance, and returns whether that is used up. */
function isOneTooMany(world: ShooterWorld, caller: Enemy | null): boolean {
  if (!caller) return false;
  const chief = enemyBy(world, caller.hull) ?? caller;
  return caller.isUnpaid || ++chief.calls > kindOf(world, chief).paidCalls;
}

/** Queues a formation to spawn. A mirrored caller spawns a mirrored formation. */
export function callEnemies(world: ShooterWorld, call: Call, caller: Enemy | null = null): void {
  const stage = stageOf(world);
  const isRandom = call.members.some((member) => member.enemy === null);
  const light = isRandom ? pick(world.random, stage.lightEnemies) : '';
  const x = call.from && caller ? 0 : startX(world, call);
  if (world.enemies.length + world.arrivals.length >= MAX_ENEMIES) return;
  const kinds = call.members.map((member) => stage.enemies[member.enemy ?? light]);
  // Members of different sizes still start level with each other.
  const depth = Math.max(
    0,
    ...kinds.map((kind) => (kind.mounts.length > 0 ? extentOf(world, kind) : kind.halfHeight)),
  );
  for (const copy of call.sides) {
    const side = copy * (caller?.side ?? 1);
    const start =
      call.from && caller
        ? offsetFrom(caller, call.from.x * side, call.from.y)
        : { x: call.x === 'ship' ? x : mirrorX(x, side), y: call.y ?? -(depth + ABOVE_THE_TOP) };
    call.members.forEach((member, place) => {
      if (world.enemies.length + world.arrivals.length >= MAX_ENEMIES) return;
      const isLast = place === call.members.length - 1 && copy === call.sides.at(-1);
      world.arrivals.push({
        tick: world.tick + member.delay,
        kind: kinds[place].name,
        routine: call.routine ?? kinds[place].routines[0],
        x: start.x + member.x * side,
        y: start.y + member.y,
        side,
        heading: mirrorAngle(member.heading, side),
        drop: isLast ? call.drop : null,
        plating: call.plating,
        isUnpaid: isOneTooMany(world, caller),
      });
    });
  }
}

export function createEnemy(
  id: number,
  kind: EnemyKind,
  arrival: Omit<Arrival, 'tick'>,
  hull: Enemy | null,
  mount: number,
): Enemy {
  return {
    id,
    kind: kind.name,
    side: arrival.side,
    drop: arrival.drop,
    hull: hull?.id ?? 0,
    mount,
    x: arrival.x,
    y: arrival.y,
    vx: 0,
    vy: 0,
    ownVx: 0,
    ownVy: 0,
    health: kind.health,
    plating: kind.plating + arrival.plating,
    age: 0,
    phaseAge: 0,
    calls: 0,
    isUnpaid: arrival.isUnpaid,
    depth: hull?.depth ?? 0,
    isDiving: false,
    stunnedUntil: 0,
    struckUntil: 0,
    hasBeenSeen: false,
    strayedFor: 0,
    hitAt: -Infinity,
    guardedUntil: hull?.guardedUntil ?? 0,
    phase: hull?.phase ?? 0,
    routine: arrival.routine,
    step: 0,
    counter: 0,
    warning: 0,
    repeats: Array.from({ length: MAX_REPEAT_DEPTH }, () => 0),
    volleys: kind.weapons.map(() => 0),
    timers: kind.weapons.map(() => 0),
    speed: 0,
    heading: arrival.heading,
    facing: kind.turns > 0 ? arrival.heading : QUARTER_TURN,
    swung: 0,
    aim: QUARTER_TURN,
    track: startTrack(kind, arrival, arrival.heading),
    turn: 0,
    chase: 0,
    pull: 0,
    path: [],
    destination: null,
  };
}

function spawn(
  world: ShooterWorld,
  arrival: Omit<Arrival, 'tick'>,
  hull: Enemy | null,
  mount: number,
): Enemy {
  const enemy = createEnemy(world.nextEnemyId++, kindOf(world, arrival), arrival, hull, mount);
  world.enemies.push(enemy);
  return enemy;
}

/** The current position of one of a hull's mounts. */
export function mountPosition(world: ShooterWorld, hull: Enemy, index: number): Point {
  const { mounts, turns } = kindOf(world, hull);
  const { x, y, orbit, behind } = mounts[index];
  if (behind !== null) return pointBehind(hull, behind);
  const angle = orbit * hull.age * TICK + (turns > 0 ? (hull.facing - QUARTER_TURN) * hull.side : 0);
  return {
    x: hull.x + (x * cos(angle) - y * sin(angle)) * hull.side,
    y: hull.y + x * sin(angle) + y * cos(angle),
  };
}

export function routineInPhase(kind: EnemyKind, phase: number): string {
  return kind.routines[Math.min(phase, kind.routines.length - 1)];
}

/** Spawns a part on each empty mount. */
export function spawnParts(world: ShooterWorld, hull: Enemy): void {
  kindOf(world, hull).mounts.forEach((mount, index) => {
    const isTaken = world.enemies.some(
      (part) => part.hull === hull.id && part.mount === index && part.health > 0,
    );
    if (isTaken || world.enemies.length >= MAX_ENEMIES) return;
    const routine = routineInPhase(stageOf(world).enemies[mount.enemy], hull.phase);
    const part = {
      kind: mount.enemy,
      routine,
      side: mount.side * hull.side,
      heading: QUARTER_TURN,
      drop: null,
      isUnpaid: hull.isUnpaid,
      plating: 0,
    };
    spawn(world, { ...part, ...mountPosition(world, hull, index) }, hull, index);
  });
}

export function spawnArrivals(world: ShooterWorld): void {
  if (world.arrivals.length === 0) return;
  const isDue = (arrival: Arrival): boolean => arrival.tick <= world.tick;
  for (const arrival of world.arrivals) {
    if (!isDue(arrival)) continue;
    spawnParts(world, spawn(world, arrival, null, -1));
    if (isBoss(world, arrival)) announce(world, TOP_CENTRE, { type: 'boss-arrives' });
  }
  removeWhere(world.arrivals, isDue);
}
