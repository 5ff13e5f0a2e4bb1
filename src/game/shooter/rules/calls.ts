/** Bringing enemies in. */
import { removeWhere } from '../../core/lists.ts';
import { between, pick } from '../../core/random.ts';
import { QUARTER_TURN } from '../../core/trig.ts';
import { DEEPEST_REPEAT, type Call } from './content.ts';
import { FIELD_WIDTH } from './field.ts';
import { announce, isBoss, kindOf, stageOf, type Arrival, type ShooterWorld } from './world.ts';

/** Alive and waiting together. Calls beyond this are dropped, so that no stage can hang the game. */
export const MOST_ENEMIES = 500;
/** A random x keeps this far from the sides. */
const SIDE_MARGIN = 60;
const ABOVE_THE_TOP = 16;

export const ANY_LIGHT_ENEMY: Call = {
  enemy: null,
  x: null,
  y: null,
  routine: null,
  sides: [1],
  count: 1,
  every: 0,
  offset: { x: 0, y: 0 },
  drop: null,
};

export function mirrorX(x: number, side: number): number {
  return side < 0 ? FIELD_WIDTH - x : x;
}

export function randomX(world: ShooterWorld): number {
  return between(world.random, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN);
}

export function callEnemies(world: ShooterWorld, call: Call): void {
  const stage = stageOf(world);
  const kind = stage.enemies[call.enemy ?? pick(world.random, stage.lightEnemies)];
  const x = call.x ?? randomX(world);
  const y = call.y ?? -(kind.halfHeight + ABOVE_THE_TOP);
  for (const side of call.sides) {
    for (let place = 0; place < call.count; place++) {
      if (world.enemies.length + world.arrivals.length >= MOST_ENEMIES) return;
      const isLast = place === call.count - 1 && side === call.sides.at(-1);
      world.arrivals.push({
        tick: world.tick + place * call.every,
        kind: kind.name,
        routine: call.routine ?? kind.routine,
        x: mirrorX(x + place * call.offset.x, side),
        y: y + place * call.offset.y,
        side,
        drop: isLast ? call.drop : null,
      });
    }
  }
}

function admit(world: ShooterWorld, arrival: Arrival): void {
  const kind = kindOf(world, arrival);
  world.enemies.push({
    id: world.nextEnemyId++,
    kind: kind.name,
    side: arrival.side,
    drop: arrival.drop,
    x: arrival.x,
    y: arrival.y,
    vx: 0,
    vy: 0,
    health: kind.health,
    age: 0,
    hasBeenSeen: false,
    hitAt: -Infinity,
    phase: 0,
    routine: arrival.routine,
    step: 0,
    counter: 0,
    repeats: Array.from({ length: DEEPEST_REPEAT }, () => 0),
    volleys: kind.weapons.map(() => 0),
    speed: 0,
    heading: QUARTER_TURN,
    turn: 0,
    destination: null,
  });
  if (isBoss(world, arrival)) announce(world, 'boss-arrives', FIELD_WIDTH / 2, 0, kind.name);
}

export function admitArrivals(world: ShooterWorld): void {
  if (world.arrivals.length === 0) return;
  const isDue = (arrival: Arrival): boolean => arrival.tick <= world.tick;
  for (const arrival of world.arrivals) {
    if (isDue(arrival)) admit(world, arrival);
  }
  removeWhere(world.arrivals, isDue);
}
