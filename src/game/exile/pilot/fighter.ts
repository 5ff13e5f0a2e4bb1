/** Makes the moves of a solution against a boss. Whatever the move, it dodges. */
import { centreOf } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { clamp, distance, lerpPoint, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { attackOf, phaseOf } from '../rules/bosses/boss.ts';
import { thingById } from '../rules/conditions.ts';
import type { FightRoom, Move } from '../rules/content.ts';
import { grabbable, loadOf } from '../rules/explorer/carrying.ts';
import { hasTrait, kindOf } from '../rules/kinds/kinds.ts';
import { boxGap } from '../rules/physics/shape.ts';
import { isAsleep } from '../rules/minds/mind.ts';
import { isLoosened } from '../rules/things/dripstones.ts';
import { isTied } from '../rules/things/joints.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../rules/things/thing.ts';
import type { WeaponName } from '../rules/weapons/ammo.ts';
import { ACTION, type ReadonlyWorld } from '../rules/world.ts';
import { dodge } from './dodging.ts';
import { press, type Hands } from './hands.ts';
import type { Navigator } from './navigator.ts';

/** Where to be, and what to press there. */
interface Plan {
  readonly goal: Point;
  readonly held?: number;
  readonly aim?: Point;
}

/** In tiles: from bait to what it leads the boss into; from the boss's edge to throw; and from it to shoot. */
const BAIT_GAP = { creature: 2.4, other: 1.7 };
const THROWING_GAP = 3.8;
const SHOOTING_GAP = 7;
const PEST_RANGE = 6;
const IN_FLIGHT = toTicks(2.5);
/** In seconds: about how long a loosened stone takes to land. */
const FALL_TIME = 0.9;
/** In tiles: it keeps this far inside the room. */
const WALL_GAP = 4;

function towards(from: Point, to: Point, length: number): Point {
  const fraction = length / Math.max(distance(from, to), Number.EPSILON);
  return lerpPoint(from, to, fraction);
}

function direction(from: Point, to: Point): Point {
  return towards({ x: 0, y: 0 }, { x: to.x - from.x, y: to.y - from.y }, 1);
}

/** Not what it has just thrown, nor an explosive that the boss could set off in its hands. */
function isWorthFetching({ tick }: ReadonlyWorld, thing: ReadonlyThing, giant: ReadonlyThing): boolean {
  const isInFlight = tick - (thing.body?.handledAt ?? 0) < IN_FLIGHT;
  return !isInFlight && (!kindOf(thing).blast || boxGap(thing, giant) > THROWING_GAP);
}

export class Fighter {
  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
    private readonly navigator: Navigator,
    private readonly hands: Hands,
    private readonly late: number,
  ) {}

  perform(move: Move, room: FightRoom): Input {
    const { world, explorer } = this;
    const giant = thingById(world, room.fight.boss);
    if (!giant || giant.boss?.state === 'dormant') return press(this.navigator.flyTo(centreOf(room), false));
    const plan = this.plan(move, giant);
    const pest = plan.aim || plan.held || move.weapon !== 'blaster' ? undefined : this.nearestPest();
    const { goal, held = 0, aim } = pest ? { ...plan, ...this.shooting('blaster', pest) } : plan;
    const escape = dodge(world, explorer, giant, goal, this.late);
    const stick = escape ?? this.navigator.flyTo(goal, true);
    return press(stick, held | (escape ? ACTION.boost : 0), aim, move.weapon);
  }

  private plan(move: Move, giant: ReadonlyThing): Plan {
    const { world, explorer } = this;
    const usable = world.things
      .filter((thing) => thing.type === move.using && !isAsleep(world, thing) && !isTied(world, thing))
      .filter((thing) => move.does !== 'pelt' || isWorthFetching(world, thing, giant))
      .filter(({ serial }) => serial !== giant.boss?.load || !attackOf(world, giant))
      .toSorted((a, b) => distance(a, explorer) - distance(b, explorer));
    const load = loadOf(world, explorer);
    if (load && move.does === 'pelt') return this.throwing(giant, load);
    if (load) return { goal: explorer, held: this.hands.tap(ACTION.grab) };
    const [nearest] = usable;
    if (nearest && move.does === 'bait') return this.baiting(giant, nearest);
    if (nearest && move.does === 'pelt') return this.fetching(nearest);
    if (nearest && move.does === 'ambush') return this.ambushing(giant, usable);
    const target = typeof move.target === 'string' ? thingById(world, move.target) : undefined;
    const goal = this.standOff(giant, SHOOTING_GAP);
    return move.does === 'shoot' ? { goal, ...this.shooting(move.weapon, target ?? giant) } : { goal };
  }

  private nearestPest(): ReadonlyThing | undefined {
    const isPest = (thing: ReadonlyThing): boolean =>
      hasTrait(thing, 'pest') || thing.shot?.ammo === 'seeker';
    return this.world.scratch.space.near(this.explorer, PEST_RANGE).find(isPest);
  }

  private standOff(giant: ReadonlyThing, gap: number): Point {
    const { left, top, width, height } = phaseOf(this.world, giant);
    const { x, y } = towards(giant, this.explorer, giant.halfWidth + gap);
    return {
      x: clamp(x, left + WALL_GAP, left + width - WALL_GAP),
      y: clamp(y, top + WALL_GAP, top + height - WALL_GAP),
    };
  }

  private shooting(weapon: WeaponName, target: ReadonlyThing): Pick<Plan, 'held' | 'aim'> {
    const isReady = this.hands.isReadyToFire(weapon, target);
    return { held: isReady ? ACTION.fire : 0, aim: direction(this.explorer, target) };
  }

  /** It waits in front of the thing, so that an attack which misses goes on into that. */
  private baiting(giant: ReadonlyThing, thing: ReadonlyThing): Plan {
    return { goal: towards(thing, giant, thing.creature ? BAIT_GAP.creature : BAIT_GAP.other) };
  }

  private fetching(thing: ReadonlyThing): Plan {
    const isInReach = grabbable(this.world, this.explorer)?.type === thing.type;
    return { goal: { x: thing.x, y: thing.y - 0.9 }, held: isInReach ? this.hands.tap(ACTION.grab) : 0 };
  }

  /** It throws from above where it can, since a load drops. */
  private throwing(giant: ReadonlyThing, load: ReadonlyThing): Plan {
    const { explorer } = this;
    const { state } = giant.boss ?? {};
    const gap = boxGap(explorer, giant);
    // An explosive is thrown from beyond its own blast.
    const least = kindOf(load).blast?.radius ?? 1;
    const does = state === 'resting' ? null : attackOf(this.world, giant)?.does;
    const isOpen =
      state === 'resting' || ((state === 'warning' || state === 'attacking') && does !== 'lunge');
    const isInRange =
      (does === 'inhale' && state === 'attacking') || (gap < least + 2.5 && explorer.y < giant.y + 1);
    const side = explorer.x < giant.x ? -1 : 1;
    const above = {
      x: giant.x + side * (giant.halfWidth + least / 2),
      y: giant.y - giant.halfHeight - least - 1.2,
    };
    const isBlocked = this.world.content.terrain.isRockAt(above.x, above.y - load.halfHeight);
    return {
      goal: isBlocked ? this.standOff(giant, least + 1.2) : above,
      held: isOpen && isInRange && gap > least ? this.hands.tap(ACTION.fire) : 0,
      aim: direction(explorer, { x: giant.x, y: giant.y - 1 }),
    };
  }

  /** It shoots at a stone while the boss stands under that. */
  private ambushing(giant: ReadonlyThing, stones: readonly ReadonlyThing[]): Plan {
    const { state } = giant.boss ?? {};
    const staysPut = state === 'warning' || state === 'resting' || state === 'attacking';
    const x = giant.x + (staysPut ? 0 : giant.vx * FALL_TIME);
    const isOver = (stone: ReadonlyThing): boolean =>
      Math.abs(stone.x - x) < giant.halfWidth && stone.y < giant.y && !isLoosened(stone);
    const stone = state === 'roaring' || state === 'stunned' ? undefined : stones.find(isOver);
    const { x: besideX } = this.standOff(giant, SHOOTING_GAP);
    const goal = { x: besideX, y: stones[0].y + 3 };
    return stone ? { goal, ...this.shooting('blaster', stone) } : { goal };
  }
}
