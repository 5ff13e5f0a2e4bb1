/** The two pilots. Both know only what is on the screen, and press only what a player can press. */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import type { Point } from '../../core/maths.ts';
import type { Controller, PilotName } from '../../core/mode.ts';
import { between, createRandom, type Random } from '../../core/random.ts';
import { toTicks } from '../../core/time.ts';
import { currentAt } from '../rules/ships/ships.ts';
import { ACTION, isBoss, shipKindOf, type Ship, type ShooterWorld } from '../rules/world.ts';
import { heeded, plan, steering, type Craft } from './dodging.ts';
import { carriedOn, see, type Hazards } from './hazards.ts';
import { safeLane } from './lanes.ts';
import { intend, type Intent } from './targets.ts';

interface Skill {
  /** In ticks: how old its picture of the screen is, and how often it looks and decides. */
  readonly late: number;
  readonly decidesEvery: number;
  /** How many bullets it can keep in mind, and how much room it wants from them. */
  readonly attention: number;
  readonly comfort: number;
  /** It misses the place that it has chosen by up to so many pixels. */
  readonly roughness: number;
  /** The steps that its stick has each way. 1 is a D-pad. */
  readonly stickSteps: number;
  readonly focuses: boolean;
}

const SKILLS: Record<PilotName, Skill> = {
  expert: {
    late: 0,
    decidesEvery: 3,
    attention: 50,
    comfort: 16,
    roughness: 0,
    stickSteps: 8,
    focuses: true,
  },
  novice: {
    late: toTicks(0.25),
    decidesEvery: 15,
    attention: 4,
    comfort: 30,
    roughness: 22,
    stickSteps: 1,
    focuses: false,
  },
};

/** The expert bombs when it cannot avoid a hit that is this few ticks away. */
const LAST_MOMENT = 3;
/** Ammunition that it keeps for bosses. */
const RESERVE = 4;
/** The novice reaches for a bomb only with so little hull left, and only once it has been hit. */
const PANICS_AT = 4;

interface Look {
  readonly hazards: Hazards;
  readonly intent: Intent;
  readonly hull: number;
}

class Pilot {
  /** Oldest first. */
  private readonly looks: Look[] = [];
  private place: Point | null = null;
  private held = 0;
  private hull = 0;

  constructor(
    private readonly world: ShooterWorld,
    private readonly ship: Ship,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {}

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

  private decide({ hazards: seen, intent, hull }: Look): void {
    const { world, ship, skill } = this;
    const hazards = skill.late === 0 ? seen : carriedOn(seen, skill.late);
    const goal = { x: safeLane(hazards, ship, intent.x), y: intent.y };
    const near = heeded(hazards, this.craft(0), skill.attention);
    const wantsFocus = skill.focuses && intent.hasPrize && Math.abs(goal.x - intent.x) < skill.comfort * 4;
    let focus = wantsFocus ? ACTION.focus : 0;
    let chosen = plan(this.craft(focus), near, skill.comfort, goal);
    if (focus !== 0 && chosen.hitIn < Infinity) {
      focus = 0;
      chosen = plan(this.craft(focus), near, skill.comfort, goal);
    }
    const miss = (): number => between(this.random, -skill.roughness, skill.roughness);
    this.place = { x: chosen.place.x + miss(), y: chosen.place.y + miss() };

    const hasSpare = ship.ammo > (world.enemies.some((enemy) => isBoss(world, enemy)) ? 0 : RESERVE);
    const isCornered = chosen.hitIn <= LAST_MOMENT && ship.immunity === 0;
    const wantsBomb = skill.late === 0 ? isCornered : hull < this.hull && hull <= PANICS_AT;
    const canBomb = ship.bombs > 0 && !(this.held & ACTION.bomb);
    this.hull = hull;
    this.held =
      ACTION.fire |
      focus |
      (intent.hasPrize && hasSpare ? ACTION.special : 0) |
      (wantsBomb && canBomb ? ACTION.bomb : 0);
  }

  input(): Input {
    const { world, ship, skill, looks } = this;
    if (ship.hull <= 0) return NO_INPUT;
    if (world.tick % skill.decidesEvery === 0) {
      looks.push({ hazards: see(world), intent: intend(world, ship), hull: ship.hull });
      const due = looks.length > skill.late / skill.decidesEvery ? looks.shift() : undefined;
      if (due) this.decide(due);
    }
    const stick = steering(this.craft(this.held), ship, this.place ?? ship);
    const notched = (part: number): number =>
      quantise(Math.round(part * skill.stickSteps) / skill.stickSteps);
    return { ...NO_INPUT, moveX: notched(stick.x), moveY: notched(stick.y), held: this.held };
  }
}

export function createPilot(world: ShooterWorld, name: PilotName): Controller {
  const random = createRandom(world.seed, 'pilot');
  const pilots: Pilot[] = [];
  return () =>
    world.ships.map((ship, player) =>
      (pilots[player] ??= new Pilot(world, ship, SKILLS[name], random)).input(),
    );
}
