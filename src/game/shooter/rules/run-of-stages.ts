/** What joins stages into a run: the tally, the rest between them, purchases, a second player joining, and continues. */
import { MAX_PLAYERS, type Input } from '../../core/input.ts';
import { toTicks } from '../../core/time.ts';
import type { Stage } from './content.ts';
import { announce } from './events.ts';
import { TOP_CENTRE } from './field.ts';
import { buy } from './ships/fittings.ts';
import { respawn, createShip, lineUp, restock } from './ships/spawning.ts';
import { clearEnemyFire, makeInvulnerable } from './ships/ship-damage.ts';
import {
  ACTION,
  shipKindOf,
  stageOf,
  type Credit,
  type Progress,
  type ReadonlyWorld,
  type ShooterWorld,
  type Tally,
  type Weather,
} from './world.ts';

/** Between two stages, for the ships to fly off and the picture to fade. */
export const REST: number = toTicks(2);
/** Hull points repaired between stages. */
const REST_REPAIR = 3;
/** The bonuses for destroying every enemy, and for taking no hit. Each hit costs a third of `HULL_BONUS`. */
const KILL_BONUS = 20_000;
const HULL_BONUS = 30_000;
const HITS_FORGIVEN = 3;
const BONUS_STEP = 100;

export function startOfStage(stage: number, tick: number): Progress {
  return {
    stage,
    clock: 0,
    nextCue: 0,
    awaiting: null,
    keep: 0,
    message: null,
    landmarks: [],
    tally: { met: 0, kills: 0, grazes: 0, hits: 0, smashed: 0, salvage: 0, killBonus: 0, hullBonus: 0 },
    startedAt: tick,
    clearedAt: null,
  };
}

export function initialWeather({ scroll }: Stage): Weather {
  return {
    wind: { x: 0, y: 0 },
    gravity: { x: 0, y: 0 },
    handling: 'normal',
    scrollSpeed: scroll,
    wantedScrollSpeed: scroll,
    dark: 0,
    fog: 0,
    roll: 0,
  };
}

export function clearStage(world: ShooterWorld): void {
  const { progress } = world;
  const { tally } = progress;
  const rounded = (points: number): number => Math.round(points / BONUS_STEP) * BONUS_STEP;
  tally.killBonus = rounded(KILL_BONUS * Math.min(1, tally.kills / Math.max(1, tally.met)));
  tally.hullBonus = rounded(HULL_BONUS * Math.max(0, 1 - tally.hits / HITS_FORGIVEN));
  world.score += tally.killBonus + tally.hullBonus;
  progress.clearedAt = world.tick;
  clearEnemyFire(world);
  for (const load of world.loads.splice(0)) announce(world, load, { type: 'shatter' });
  // Pending damage must not turn a win into a loss.
  for (const ship of world.ships) makeInvulnerable(ship, REST);
  if (progress.stage + 1 === world.content.stages.length) {
    world.outcome = 'won';
    return;
  }
  world.arrivals.length = 0;
  for (const enemy of world.enemies.splice(0))
    announce(world, enemy, { type: 'kill', enemy: enemy.kind, points: 0 });
  announce(world, TOP_CENTRE, { type: 'stage-clear' });
}

/** Capped, since an enemy can be destroyed at the edge of the field before it is counted in `met`. */
export function killsOf({ kills, met }: Tally): number {
  return Math.min(kills, met);
}

function beginNextStage(world: ShooterWorld): void {
  world.earlierKills += killsOf(world.progress.tally);
  world.progress = startOfStage(world.progress.stage + 1, world.tick);
  const stage = stageOf(world);
  world.weather = initialWeather(stage);
  world.scroll = 0;
  world.pickups.length = 0;
  lineUp(world.ships);
  for (const ship of world.ships) {
    const { hull, shot } = shipKindOf(world, ship);
    ship.hull = Math.min(hull, ship.hull + REST_REPAIR);
    ship.power = Math.max(ship.power, Math.min(stage.power, shot.length - 1));
    ship.bombing = 0;
  }
}

function join(world: ShooterWorld, input: Input | undefined): void {
  const { ships, content } = world;
  if (!input || !(input.held & ACTION.join) || ships.length === MAX_PLAYERS) return;
  const names = Object.keys(content.ships);
  const name = names[Math.max(0, input.slot - 1) % names.length];
  ships.push(createShip(name, content.ships[name], ships[0].power));
  const [first, second] = ships;
  second.x = second.lastX = first.x;
  second.y = second.lastY = first.y;
}

export function rest(world: ShooterWorld, inputs: readonly Input[], since: number): void {
  join(world, inputs.at(1));
  for (const { held, slot } of inputs) if (held & ACTION.buy) buy(world, slot - 1);
  if (world.tick - since >= REST) beginNextStage(world);
}

function creditOf({ score, progress, isAssisted }: ReadonlyWorld): Credit {
  return { score, stage: progress.stage, isAssisted };
}

/** A continue resets the score, so a run's result is its best credit. */
export function bestCredit(world: ReadonlyWorld): Credit {
  return world.spentCredits.reduce((a, b) => (b.score > a.score ? b : a), creditOf(world));
}

/** Play resumes where the run was lost, with the score reset to 0. */
export function useContinue(world: ShooterWorld): void {
  world.spentCredits.push(creditOf(world));
  world.score = 0;
  world.isAssisted = false;
  world.outcome = 'playing';
  clearEnemyFire(world);
  for (const ship of world.ships) {
    respawn(world, ship, shipKindOf(world, ship).hull);
    restock(ship);
  }
}
