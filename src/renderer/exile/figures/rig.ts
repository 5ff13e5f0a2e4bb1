/** The parts of a figure that remember where they were: planted feet and trailing chains. Lengths are game pixels. */
import { clamp, distance, lerp, lerpPoint, smoothstep, type Point } from '../../../game/core/maths.ts';
import { angleTo, wrapAngle } from '../../../game/core/trig.ts';
import type { Part } from './figure-file.ts';
import type { Carrier } from './layout.ts';

interface Foot extends Point {
  /** Where its present step began, or null while it is planted. */
  liftedAt: Point | null;
}

/** What a foot needs to know in one frame. */
export interface Step {
  /** Where it would stand if the figure were still, with that place's y on the ground. */
  readonly rest: Point;
  /** Where it hangs in the air. */
  readonly hanging: Point;
  /** The signed distance that the body covers in one cycle. */
  readonly stride: number;
  /** From 0 to 1: its place in the cycle, the size of the steps, and how far the figure is on the ground. */
  readonly cycle: number;
  readonly pace: number;
  readonly footing: number;
}

/** A foot is in the air for this fraction of its cycle, and rises by this fraction of the stride. */
const SWING = 0.45;
const LIFT = 0.13;
/** Per second: how quickly the feet of a figure that has stopped shuffle back under it. */
const SETTLING = 7;
/**
 * A gripping foot: the turns from its own direction at which it feels for a hold, the swing after which it lets go, how
 * far it feels as a fraction of the leg, and how quickly it moves, per second.
 */
const GRIP = {
  tries: [0.45, 0.15, -0.2, 0.8, -0.55, 1.15, -0.95, 1.55, -1.35],
  letsGo: 0.75,
  feels: 0.93,
  rate: 20,
};

/** The knee of a two-bone leg, by the cosine rule. `side` picks one of the two solutions. */
export function kneeOf(hip: Point, foot: Point, upper: number, lower: number, side: number): Point {
  const span = clamp(distance(hip, foot), Math.abs(upper - lower) + 0.01, upper + lower);
  const bend = Math.acos(clamp((upper * upper + span * span - lower * lower) / (2 * upper * span), -1, 1));
  const angle = angleTo(hip, foot) + side * bend;
  return { x: hip.x + upper * Math.cos(angle), y: hip.y + upper * Math.sin(angle) };
}

export class Rig {
  private readonly feet = new Map<Part, Foot>();
  private readonly grips = new Map<Part, Point & { hold: Point | null; angle: number }>();
  private readonly chains = new Map<Part, Point[]>();
  private clock = -Infinity;
  private seconds = 0;

  /** Call it once before each frame's parts. */
  advanceTo(clock: number): void {
    this.seconds = clock - this.clock;
    this.clock = clock;
  }

  /** A planted foot stays where it is while the body passes over it, and then swings to a place ahead. */
  placeFoot(part: Part, { rest, hanging, stride, cycle, pace, footing }: Step): Point {
    const foot = this.feet.get(part) ?? { ...rest, liftedAt: null };
    this.feet.set(part, foot);
    const reach = (Math.abs(stride) * (1 - SWING)) / 2;
    if (foot.liftedAt && cycle >= SWING) foot.y = rest.y;
    foot.liftedAt = cycle < SWING ? (foot.liftedAt ?? { x: foot.x, y: foot.y }) : null;
    if (foot.liftedAt) {
      const done = cycle / SWING;
      foot.x = lerp(foot.liftedAt.x, rest.x + Math.sign(stride) * reach * pace, smoothstep(done));
      foot.y =
        lerp(foot.liftedAt.y, rest.y, done) - LIFT * Math.abs(stride) * pace * Math.sin(Math.PI * done);
    }
    const settling = 1 - Math.exp(-SETTLING * this.seconds * Math.max(0.001, 1 - 4 * pace));
    for (const point of foot.liftedAt ? [foot, foot.liftedAt] : [foot]) {
      // A foot that has been left too far behind, as on a moving platform, is dragged along.
      point.x = clamp(lerp(point.x, rest.x, settling), rest.x - 1.5 * reach, rest.x + 1.5 * reach);
      point.y = clamp(lerp(point.y, rest.y, settling), rest.y - 1.5 * reach, rest.y + 1.5 * reach);
    }
    if (footing < 1 / 2) foot.y = rest.y;
    return lerpPoint(hanging, foot, footing);
  }

  /** A gripping foot keeps its hold on the rock while it can, and then finds one ahead. With none, it reaches into the air. */
  gripFoot(part: Part, hip: Point, reaching: Point, length: number, carrier: Carrier): Point {
    const foot = this.grips.get(part) ?? { ...reaching, hold: null, angle: 0 };
    this.grips.set(part, foot);
    const own = angleTo(hip, reaching);
    const { hold } = foot;
    const turn = hold ? Math.abs(wrapAngle(angleTo(hip, hold) - foot.angle)) : 0;
    if (!hold || distance(hip, hold) > length || turn > GRIP.letsGo) {
      const { velocity } = carrier;
      const ahead = Math.sign(velocity.y * Math.cos(own) - velocity.x * Math.sin(own)) || 1;
      foot.hold = null;
      for (const each of GRIP.tries)
        foot.hold ??= carrier.rockAlong(hip, own + ahead * each, GRIP.feels * length);
    }
    if (foot.hold && foot.hold !== hold) foot.angle = angleTo(hip, foot.hold);
    const goal = foot.hold ?? reaching;
    const done = 1 - Math.exp(-GRIP.rate * this.seconds);
    foot.x = lerp(foot.x, goal.x, done);
    foot.y = lerp(foot.y, goal.y, done);
    return foot;
  }

  /** Of two knees, the one that is further from the rock that the feet hold, as a spider's is. */
  outerKnee(usual: Point, other: Point): Point {
    let lead = 0;
    for (const { hold } of this.grips.values())
      if (hold) lead += distance(other, hold) - distance(usual, hold);
    return lead > 0 ? other : usual;
  }

  /**
   * The direction of each link. Its end stays where it was, as far as its length allows, and then springs towards the
   * bend that it has at rest: `angle` for the first link, and `curl` more for each later one.
   */
  trail(
    part: Part,
    root: Point,
    angle: number,
    curl: number,
    lengths: readonly number[],
    stiffness: number,
  ): number[] {
    const ends = this.chains.get(part) ?? [];
    this.chains.set(part, ends);
    const spring = 1 - Math.exp(-stiffness * this.seconds);
    let [from, wanted] = [root, angle];
    return lengths.map((length, link) => {
      const end = ends.at(link);
      const dragged = end ? angleTo(from, end) : wanted;
      const direction = wanted + (1 - spring) * clamp(wrapAngle(dragged - wanted), -1, 1);
      from = ends[link] = {
        x: from.x + length * Math.cos(direction),
        y: from.y + length * Math.sin(direction),
      };
      wanted = direction + curl;
      return direction;
    });
  }
}
