/** The animation state of each figure, eased from frame to frame. The rules know nothing of it. */
import { keysOf } from '../../../game/core/lists.ts';
import { approach, clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { wrapAngle } from '../../../game/core/trig.ts';
import { isBossType, isCreatureType } from '../../../game/exile/rules/kinds/kinds.ts';
import { isCreature, isExplorer, type ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { nearestExplorer, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { lookOf } from '../suits.ts';
import { thoughtOf, type Thought } from '../things/thoughts.ts';
import { TILE } from '../units.ts';
import { bossIntent } from './boss-intent.ts';
import { explorerIntent } from './explorer-intent.ts';
import type { Figure, Figures } from './figure-file.ts';
import { companionIntent, creatureIntent, windUpOf, type Intent } from './intent.ts';
import { Rig } from './rig.ts';
import { AT_REST, UPRIGHT, type Alertness, type Stance } from './stance.ts';

export interface Animation extends Stance {
  thought: Thought | null;
  /** The thought bubble's scale, from 0 to 1. */
  bubbleScale: number;
  /** From 0 to 1: how far out the creature holds its load. */
  holdBlend: number;
  /** Of an explorer: its jets' power, eased. */
  thrust: number;
  /** Tiles/s, downwards, in the last frame. */
  fallSpeed: number;
}

/** Rates per second: for blending stances, turning round, moving the jaws and gun, and growing a bubble. */
const EASING = 12;
const TURN_RATE = 18;
const SNAP_RATE = 30;
const BUBBLE_RATE = 8;
/** The animation clock's speed in each state. */
const CLOCK_SPEED: Record<Alertness, number> = { awake: 1, angry: 1.4, asleep: 0.4, off: 0 };
/** Tiles/s: the speed for a full stride, the walk cycle's speed while a charger paws the ground, and the hardest landing. */
const FULL_PACE = 0.8;
const PAWING_SPEED = 4;
const HARD_LANDING = 8;
const FLINCH_TICKS = 14;

/** A new thought waits for the old bubble to shrink. */
function think(animation: Animation, thought: Thought | null, seconds: number): void {
  if (animation.bubbleScale === 0) animation.thought = thought;
  const isCurrent = thought !== null && thought === animation.thought;
  animation.bubbleScale = approach(animation.bubbleScale, Number(isCurrent), BUBBLE_RATE * seconds);
}

export class Animations {
  private readonly known = new WeakMap<ReadonlyThing, Animation>();
  private readonly rigs = new WeakMap<ReadonlyThing, Rig>();

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly figures: Figures,
  ) {}

  of(thing: ReadonlyThing): Animation {
    const known = this.known.get(thing);
    if (known) return known;
    // Clocks start out of phase, so that a swarm does not animate in sync.
    const fresh = {
      ...AT_REST,
      clock: Math.sqrt(thing.serial),
      thought: null,
      bubbleScale: 0,
      holdBlend: 0,
      thrust: 0,
      fallSpeed: 0,
    };
    const animation = { ...fresh, ...this.intentOf(thing, fresh), posture: { ...UPRIGHT } };
    this.known.set(thing, animation);
    return animation;
  }

  rigOf(thing: ReadonlyThing): Rig {
    const rig = this.rigs.get(thing) ?? new Rig();
    this.rigs.set(thing, rig);
    return rig;
  }

  /** A figure that is not `isNearView` is forgotten, and starts afresh when it comes back. */
  advance(seconds: number, isNearView: (place: Point) => boolean): void {
    for (const thing of this.world.things) {
      const figure =
        isCreatureType(thing.type) || isBossType(thing.type)
          ? this.figures[thing.type]
          : thing.suit && this.figures[lookOf(thing).figure];
      if (!figure) continue;
      if (!thing.suit && !thing.boss && !isNearView(thing)) {
        this.known.delete(thing);
        this.rigs.delete(thing);
        continue;
      }
      const animation = this.of(thing);
      think(animation, thoughtOf(this.world, thing, nearestExplorer(this.world, thing)), seconds);
      if (thing.frozen === 0) this.move(thing, figure, animation, seconds);
    }
  }

  private intentOf(thing: ReadonlyThing, stance: Stance): Intent {
    if (isExplorer(thing)) return explorerIntent(this.world, thing);
    if (thing.boss) return bossIntent(this.world, thing, thing.boss);
    return isCreature(thing)
      ? creatureIntent(this.world, thing, stance)
      : companionIntent(this.world, thing, stance);
  }

  private move(thing: ReadonlyThing, figure: Figure, animation: Animation, seconds: number): void {
    const wanted = this.intentOf(thing, animation);
    const ease = (from: number, to: number, rate = EASING): number =>
      lerp(to, from, Math.exp(-rate * seconds));
    const speed = windUpOf(this.world, thing, 'charges') > 0 ? PAWING_SPEED : Math.abs(thing.vx);
    animation.alertness = wanted.alertness;
    animation.clock += seconds * CLOCK_SPEED[wanted.alertness];
    animation.walked += speed * seconds * TILE;
    animation.pace = ease(animation.pace, Math.min(1, speed / FULL_PACE));
    animation.facing = ease(animation.facing, wanted.facing, thing.suit ? SNAP_RATE : TURN_RATE);
    animation.aim = thing.suit ? wanted.aim : ease(animation.aim, wanted.aim, SNAP_RATE);
    animation.gape = ease(animation.gape, wanted.gape, SNAP_RATE);
    animation.lean = wanted.lean + ease(wrapAngle(animation.lean - wanted.lean), 0);
    for (const key of ['look', 'footing'] as const) animation[key] = ease(animation[key], wanted[key]);
    animation.holdBlend = ease(animation.holdBlend, thing.creature?.holds ? 1 : 0);
    animation.thrust = ease(
      animation.thrust,
      thing.suit ? Math.hypot(thing.suit.thrust.x, thing.suit.thrust.y) : 0,
    );
    const landing = thing.body?.isGrounded ? clamp((animation.fallSpeed - thing.vy) / HARD_LANDING, 0, 1) : 0;
    animation.impact = Math.max(ease(animation.impact, 0), landing);
    animation.fallSpeed = thing.vy;

    const isFlinching = thing.burning === 0 && !thing.boss && this.world.tick - thing.hurtAt < FLINCH_TICKS;
    const posture = figure.postures[isFlinching ? 'hurt' : wanted.activity] ?? UPRIGHT;
    for (const key of keysOf(posture))
      animation.posture[key] = ease(
        animation.posture[key],
        posture[key],
        isFlinching ? SNAP_RATE : EASING / 2,
      );
  }
}
