/**
 * The mind that hunters share. It takes one step at a time: list, rank, lock, sight, fire, reload.
 * All the minds together take no more than a fixed number of steps in a tick, in turn.
 */
import { shorten, type Refill } from '../../../core/lists.ts';
import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { QUARTER_TURN } from '../../../core/trig.ts';
import { placeOfSerial } from '../physics/space.ts';
import { rangeBetween, type Mind, type MindStep, type Thing } from '../things/thing.ts';
import { announce, thingBy, type ExileWorld } from '../world.ts';
import { look } from './sight.ts';

export const STEPS_A_TICK = 24;
const IDLE_REST = toTicks(0.25);
const STAYS_ALERT = toTicks(3);
const RELOAD = toTicks(1.1);
/** How long a hunter shows that it is about to fire. */
export const READYING: number = toTicks(0.7);

/** What makes one kind of hunter differ from another. */
export interface Hunter {
  /** It notices things this many times further off than its range. */
  readonly notices: number;
  /** Ticks after which it looks round for something better. */
  readonly reconsiders: number;
  range(world: ExileWorld, self: Thing): number;
  /** How much it wants a thing as a target; 0 for not at all. */
  appetite(world: ExileWorld, self: Thing, thing: Thing): number;
  /** Whether it means harm, and so gives warning. */
  isThreat(world: ExileWorld, self: Thing, target: Thing): boolean;
  /** Points its weapon and, if `isReady`, tries to use it. Returns whether it did. */
  attack(world: ExileWorld, self: Thing, mind: Mind, target: Thing, isReady: boolean): boolean;
}

export function createMind(home: Point, roams: number): Mind {
  return {
    step: 'list',
    candidates: [],
    target: 0,
    quarry: 0,
    seen: { x: 0, y: 0 },
    lockedAt: 0,
    sawAt: -Infinity,
    restsUntil: 0,
    readiness: 0,
    isReadying: false,
    angle: -QUARTER_TURN,
    wantedAngle: -QUARTER_TURN,
    home: { x: home.x, y: home.y },
    roams,
    holds: 0,
    dash: 0,
    actedAt: -Infinity,
    quenchedAt: -Infinity,
    busyUntil: 0,
    sleepsUntil: 0,
  };
}

export function isAlert(world: ExileWorld, mind: Mind): boolean {
  return world.tick - mind.sawAt < STAYS_ALERT;
}

type Step = (world: ExileWorld, self: Thing, mind: Mind, hunter: Hunter) => MindStep;

function loseTarget(world: ExileWorld, mind: Mind): MindStep {
  mind.target = 0;
  if (mind.candidates.length > 0) return 'lock';
  mind.isReadying = false;
  mind.restsUntil = world.tick + IDLE_REST;
  return 'list';
}

/** Judging one thing may look for others, so this is a copy of the space's own list. */
function notice(world: ExileWorld, self: Thing, reach: number): Refill<Thing> {
  const { space, noticed } = world.scratch;
  const count = space.list(self, reach);
  noticed.count = 0;
  for (let index = 0; index < count; index++) noticed.add(space.nearby[index]);
  return noticed;
}

function ranked(world: ExileWorld, self: Thing, mind: Mind, hunter: Hunter): number[] {
  const appetite = (thing: Thing): number => hunter.appetite(world, self, thing);
  return mind.candidates
    .flatMap((serial) => thingBy(world, serial) ?? [])
    .toSorted((a, b) => appetite(b) - appetite(a) || rangeBetween(self, a) - rangeBetween(self, b))
    .map((thing) => thing.serial);
}

const STEPS: Record<MindStep, Step> = {
  list(world, self, mind, hunter) {
    const reach = hunter.range(world, self) * hunter.notices;
    const { items, count } = notice(world, self, reach);
    shorten(mind.candidates, 0);
    for (let index = 0; index < count; index++) {
      const thing = items[index];
      if (hunter.appetite(world, self, thing) > 0 && rangeBetween(self, thing) <= reach)
        mind.candidates.push(thing.serial);
    }
    return mind.candidates.length > 0 ? 'rank' : loseTarget(world, mind);
  },

  rank(world, self, mind, hunter) {
    const isAlone = mind.candidates.length === 1 && thingBy(world, mind.candidates[0]);
    if (!isAlone) mind.candidates = ranked(world, self, mind, hunter);
    return 'lock';
  },

  lock(world, _self, mind) {
    mind.lockedAt = world.tick;
    mind.target = mind.candidates.shift() ?? 0;
    return 'sight';
  },

  sight(world, self, mind, hunter) {
    const target = thingBy(world, mind.target);
    if (!target || hunter.appetite(world, self, target) === 0) return loseTarget(world, mind);
    const part =
      rangeBetween(self, target) <= hunter.range(world, self) * hunter.notices && look(world, self, target);
    if (!part) return loseTarget(world, mind);
    mind.seen.x = part.x;
    mind.seen.y = part.y;
    const isNews = !isAlert(world, mind) || (target.type === 'player' && mind.quarry !== target.serial);
    if (isNews && hunter.isThreat(world, self, target)) announce(world, 'alert', self, self.type);
    mind.sawAt = world.tick;
    mind.quarry = target.serial;
    return world.tick - mind.lockedAt > hunter.reconsiders ? 'list' : 'fire';
  },

  fire(world, self, mind, hunter) {
    const target = thingBy(world, mind.target);
    if (!target) return loseTarget(world, mind);
    const isInRange = rangeBetween(self, target) <= hunter.range(world, self);
    const isAiming = isInRange && hunter.isThreat(world, self, target);
    if (isAiming && !mind.isReadying) announce(world, 'readying', self, self.type);
    mind.isReadying = isAiming;
    // Something better may be in reach while this one is not.
    if (!isInRange && mind.candidates.length > 0) return 'lock';
    return hunter.attack(world, self, mind, target, isInRange && mind.readiness >= READYING)
      ? 'reload'
      : 'sight';
  },

  reload(world, self, mind, hunter) {
    mind.isReadying = false;
    mind.restsUntil = world.tick + RELOAD;
    // A fire that has started since it last looked round draws it off its target.
    const target = thingBy(world, mind.target);
    const wanted = target ? hunter.appetite(world, self, target) : 0;
    const isBetter = (thing: Thing): boolean => hunter.appetite(world, self, thing) > wanted;
    return world.scratch.space.near(self, hunter.range(world, self)).some(isBetter) ? 'list' : 'sight';
  },
};

/** Goes on round the awake things from where it left off, so that every mind gets its turn. */
export function think(world: ExileWorld, hunterOf: (thing: Thing) => Hunter): void {
  const { things } = world;
  const first = placeOfSerial(things, world.lastThinker + 1);
  const count = things.length;
  let budget = STEPS_A_TICK;
  for (let turn = 0; turn < count && budget > 0; turn++) {
    const self = things[(first + turn) % count];
    const { mind } = self;
    if (!mind || self.frozen > 0 || world.tick < Math.max(mind.restsUntil, mind.sleepsUntil)) continue;
    mind.step = STEPS[mind.step](world, self, mind, hunterOf(self));
    world.lastThinker = self.serial;
    budget--;
  }
}
