/** Watches a shooter run from outside the rules, and measures each stage of it. */
import { clone } from '../../src/game/files/codec.ts';
import { distance, magnitude } from '../../src/game/core/maths.ts';
import { stateOf, type Controller, type StateOf } from '../../src/game/core/mode.ts';
import { TICK, TICKS_PER_SECOND, toTicks } from '../../src/game/core/time.ts';
import { roomDuring, see } from '../../src/game/shooter/pilot/hazards.ts';
import { laserOf } from '../../src/game/shooter/rules/bullets/beams.ts';
import { HARMFUL_FRACTION } from '../../src/game/shooter/rules/enemies/enemies.ts';
import { canBeShot, growthOf } from '../../src/game/shooter/rules/enemies/enemy-state.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField } from '../../src/game/shooter/rules/field.ts';
import { step } from '../../src/game/shooter/rules/step.ts';
import { BOTTOM_STRIP, POINT_BLANK } from '../../src/game/shooter/rules/bullets/weapons.ts';
import {
  isBoss,
  kindOf,
  stageOf,
  type Enemy,
  type ShooterWorld,
} from '../../src/game/shooter/rules/world.ts';
import { LONGEST_RUN } from './runs.ts';

export interface PhaseLog {
  readonly name: string;
  readonly startTick: number;
  readonly start: StateOf<ShooterWorld>;
  ticks: number;
}

export interface StageLog {
  readonly name: string;
  /** For each second: the percentage of the field's lower half where a ship would be hit within a second. */
  readonly threat: number[];
  /** The second of each hit that the ship took, and the bombs that it used. */
  readonly hits: number[];
  bombs: number;
  readonly phases: PhaseLog[];
  /** The longest time with nothing to shoot, dodge or pick up, and the second at which it ended. */
  idle: { seconds: number; until: number };
  readonly unfair: Set<string>;
  isCleared: boolean;
}

export const LONGEST_IDLE_SECONDS = 5;
const THREAT_CELL = 40;
const SHORTEST_WARNING = toTicks(0.6);
/** In px/s. An enemy faster than this counts as charging. */
const CHARGING = 520;
/** A tolerance in pixels: a shot is measured one tick after it spawns, and the ship has moved since. */
const SLACK = 20;

function threatOf(world: ShooterWorld): number {
  const hazards = see(world);
  let [cells, struck] = [0, 0];
  for (let y = FIELD_HEIGHT / 2 + THREAT_CELL / 2; y < FIELD_HEIGHT; y += THREAT_CELL) {
    for (let x = THREAT_CELL / 2; x < FIELD_WIDTH; x += THREAT_CELL) {
      const isStruck = (tick: number): boolean => roomDuring(hazards, tick, 6, { x, y }, { x, y }) < 0;
      cells++;
      if (Array.from({ length: 10 }, (_, tenth) => 6 * tenth).some(isStruck)) struck++;
    }
  }
  return Math.round((100 * struck) / cells);
}

/** `warned` holds the ids of the enemies that have telegraphed a charge. */
function findUnfairness(world: ShooterWorld, warned: Set<number>, found: Set<string>): void {
  const pool = world.enemyBullets;
  const [ship] = world.ships;
  for (let index = 0; index < pool.count; index++) {
    if (pool.age[index] > 1) continue;
    const at = { x: pool.x[index], y: pool.y[index] };
    const { owner, name } = stageOf(world).weapons[pool.weapon[index]];
    const isOutOfBounds = !isOnField(at.x, at.y, SLACK) || at.y > FIELD_HEIGHT - BOTTOM_STRIP + SLACK;
    if (isOutOfBounds || distance(at, ship) < POINT_BLANK - SLACK)
      found.add(`${owner}'s ${name} fires from an unfair place`);
  }
  for (const beam of world.beams) {
    if (laserOf(world, beam).warn < SHORTEST_WARNING) found.add('a laser gives too little warning');
  }
  for (const enemy of world.enemies) {
    if (enemy.warning > 0) warned.add(enemy.id);
    if (HARMFUL_FRACTION[kindOf(world, enemy).body] === 0 || warned.has(enemy.id) || warned.has(enemy.hull))
      continue;
    if (growthOf(world, enemy) < 1) continue;
    if (magnitude(enemy.vx, enemy.vy) > CHARGING && enemy.y > FIELD_HEIGHT / 2)
      found.add(`${enemy.kind} charges unannounced`);
    if (!enemy.hasBeenSeen && enemy.y > FIELD_HEIGHT * 0.6 && isOnField(enemy.x, enemy.y, SLACK))
      found.add(`${enemy.kind} comes in beside or behind the ship`);
  }
}

function hasSomethingToDo(world: ShooterWorld): boolean {
  return (
    world.enemyBullets.count > 0 ||
    world.pickups.length > 0 ||
    world.loads.length > 0 ||
    world.enemies.some((enemy) => canBeShot(world, enemy))
  );
}

function notePhase(world: ShooterWorld, log: StageLog, boss: Enemy): void {
  const name = `${boss.kind} ${boss.phase + 1}`;
  if (log.phases.at(-1)?.name !== name)
    log.phases.push({ name, startTick: world.tick, start: clone(stateOf(world)), ticks: 0 });
  log.phases[log.phases.length - 1].ticks++;
}

export function watch(world: ShooterWorld, controller: Controller): StageLog[] {
  const logs: StageLog[] = [];
  const warned = new Set<number>();
  let busyAt = 0;
  while (world.outcome === 'playing' && world.tick < LONGEST_RUN) {
    step(world, controller());
    const { progress } = world;
    const log = (logs[progress.stage] ??= {
      name: stageOf(world).name,
      threat: [],
      hits: [],
      bombs: 0,
      phases: [],
      idle: { seconds: 0, until: 0 },
      unfair: new Set(),
      isCleared: false,
    });
    const second = Math.floor((world.tick - progress.startedAt) * TICK);
    for (const { type } of world.events.splice(0)) {
      if (type === 'ship-hit' || type === 'ship-lost') log.hits.push(second);
      if (type === 'bomb') log.bombs++;
    }
    if (world.tick % TICKS_PER_SECOND === 0) log.threat.push(threatOf(world));
    if (hasSomethingToDo(world) || progress.clearedAt !== null) busyAt = world.tick;
    if ((world.tick - busyAt) * TICK > log.idle.seconds)
      log.idle = { seconds: (world.tick - busyAt) * TICK, until: second };
    const boss = world.enemies.find((enemy) => isBoss(world, enemy));
    if (boss) notePhase(world, log, boss);
    findUnfairness(world, warned, log.unfair);
    log.isCleared = progress.clearedAt !== null;
  }
  return logs;
}
