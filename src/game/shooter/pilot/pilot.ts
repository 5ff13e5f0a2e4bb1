/** The two AI players. Both see only what is on the screen, and use only a player's inputs. */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import type { Point } from '../../core/maths.ts';
import type { Controller, PilotName } from '../../core/mode.ts';
import { between, createRandom, type Random } from '../../core/random.ts';
import { toTicks } from '../../core/time.ts';
import { currentAt } from '../rules/ships/ships.ts';
import { ACTION, isBoss, shipKindOf, type Ship, type ShooterWorld } from '../rules/world.ts';
import { nearestHazards, plan, steering, type Craft } from './dodging.ts';
import { extrapolate, see, type Hazards } from './hazards.ts';
import { safeLane } from './lanes.ts';
import { chooseIntent, type Intent } from './targets.ts';
import { holdsLine, nextPurchase, placeForLine, type TowSkill } from './towing.ts';

interface Skill {
  /** In ticks: the age of the observation that it acts on, and the interval between decisions. */
  readonly reactionTime: number;
  readonly decisionInterval: number;
  /** How many bullets it can track, and the clearance that it wants from them, in pixels. */
  readonly maxTracked: number;
  readonly safeMargin: number;
  /** The maximum random error in its chosen position, in pixels on each axis. */
  readonly positionError: number;
  /** Stick positions in each direction. 1 is a D-pad. */
  readonly stickSteps: number;
  readonly focuses: boolean;
  /** Null if it leaves the tow line alone. */
  readonly tow: TowSkill | null;
}

const SKILLS: Record<PilotName, Skill> = {
  expert: {
    reactionTime: 0,
    decisionInterval: 3,
    maxTracked: 50,
    safeMargin: 16,
    positionError: 0,
    stickSteps: 8,
    focuses: true,
    tow: { windUp: 0, fetches: 260, pumps: toTicks(1.6) },
  },
  novice: {
    reactionTime: toTicks(0.25),
    decisionInterval: 15,
    maxTracked: 4,
    safeMargin: 30,
    positionError: 22,
    stickSteps: 1,
    focuses: false,
    tow: { windUp: toTicks(2.5), fetches: 0, pumps: 0 },
  },
};

/** The expert bombs when an unavoidable hit is at most this many ticks away. */
const BOMB_WITHIN_TICKS = 3;
/** Ammunition saved for bosses. */
const AMMO_RESERVE = 4;
/** The novice bombs only just after a hit, and only with at most this much hull left. */
const PANIC_HULL = 4;

interface Observation {
  readonly hazards: Hazards;
  readonly intent: Intent;
  readonly hull: number;
}

class Pilot {
  /** Oldest first. */
  private readonly observations: Observation[] = [];
  private place: Point | null = null;
  private held = 0;
  private hull = 0;

  constructor(
    private readonly world: ShooterWorld,
    private readonly player: number,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

  private get ship(): Ship {
    return this.world.ships[this.player];
  }

  private craft(held: number): Craft {
    const { world, ship } = this;
    return {
      motion: ship,
      held,
      speed: shipKindOf(world, ship).speed,
      weather: world.weather,
      current: currentAt(world, ship),
    };
  }

  private decide({ hazards: seen, intent, hull }: Observation): void {
    const { world, ship, skill } = this;
    const hazards = skill.reactionTime === 0 ? seen : extrapolate(seen, skill.reactionTime);
    const forLine = skill.tow && placeForLine(world, this.player, skill.tow);
    const wanted = forLine ?? intent;
    const goal = { x: safeLane(hazards, ship, wanted.x), y: wanted.y };
    const near = nearestHazards(hazards, this.craft(0), skill.maxTracked);
    const wantsFocus =
      skill.focuses &&
      !forLine &&
      intent.hasLargeTarget &&
      Math.abs(goal.x - intent.x) < skill.safeMargin * 4;
    let focus = wantsFocus ? ACTION.focus : 0;
    let chosen = plan(this.craft(focus), near, skill.safeMargin, goal);
    if (focus !== 0 && chosen.hitIn < Infinity) {
      focus = 0;
      chosen = plan(this.craft(focus), near, skill.safeMargin, goal);
    }
    const miss = (): number => between(this.random, -skill.positionError, skill.positionError);
    this.place = { x: chosen.place.x + miss(), y: chosen.place.y + miss() };

    const hasSpare = ship.ammo > (world.enemies.some((enemy) => isBoss(world, enemy)) ? 0 : AMMO_RESERVE);
    const isCornered = chosen.hitIn <= BOMB_WITHIN_TICKS && ship.immunity === 0;
    const wantsBomb = skill.reactionTime === 0 ? isCornered : hull < this.hull && hull <= PANIC_HULL;
    const canBomb = ship.bombs > 0 && !(this.held & ACTION.bomb);
    this.hull = hull;
    this.held =
      ACTION.fire |
      focus |
      (skill.tow && holdsLine(world, this.player, skill.tow) ? ACTION.tow : 0) |
      (intent.hasLargeTarget && hasSpare ? ACTION.special : 0) |
      (wantsBomb && canBomb ? ACTION.bomb : 0);
  }

  input(): Input {
    const { world, ship, skill, observations } = this;
    const purchase = world.progress.clearedAt === null ? undefined : nextPurchase(world);
    if (purchase !== undefined) return { ...NO_INPUT, held: ACTION.buy, slot: purchase + 1 };
    if (ship.hull <= 0) return NO_INPUT;
    if (world.tick % skill.decisionInterval === 0) {
      observations.push({ hazards: see(world), intent: chooseIntent(world, ship), hull: ship.hull });
      const due =
        observations.length > skill.reactionTime / skill.decisionInterval ? observations.shift() : undefined;
      if (due) this.decide(due);
    }
    const stick = steering(this.craft(this.held), ship, this.place ?? ship);
    const snapAxis = (part: number): number =>
      quantise(Math.round(part * skill.stickSteps) / skill.stickSteps);
    return { ...NO_INPUT, moveX: snapAxis(stick.x), moveY: snapAxis(stick.y), held: this.held };
  }
}

/** The route on which a pilot never uses the tow line. */
export const GUNS_ONLY = 'guns';

export function createPilot(world: ShooterWorld, name: PilotName, route?: string): Controller {
  const skill = world.content.rig && route !== GUNS_ONLY ? SKILLS[name] : { ...SKILLS[name], tow: null };
  const random = createRandom(world.seed, 'pilot');
  const pilots: Pilot[] = [];
  return () =>
    world.ships.map((_, player) => (pilots[player] ??= new Pilot(world, player, skill, random)).input());
}
