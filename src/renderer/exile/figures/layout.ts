/** Places each sprite of a figure, for one stance. Lengths are game pixels, and angles radians. */
import { distance, magnitude, type Point } from '../../../game/core/maths.ts';
import { angleTo } from '../../../game/core/trig.ts';
import type { Figure, Part } from './figure-file.ts';
import { kneeOf, type Rig } from './rig.ts';
import {
  frameOf,
  isShown,
  rotated,
  rotationOf,
  transformPoint,
  UPRIGHT,
  type Frame,
  type Stance,
} from './stance.ts';

export interface Piece {
  readonly sprite: string;
  readonly at: Point;
  readonly rotation: number;
  readonly scale: Point;
  readonly part: Part;
}

/** What a figure stands for. */
export interface Carrier {
  readonly centre: Point;
  readonly half: Point;
  /** Game pixels a second. */
  readonly velocity: Point;
  readonly rig: Rig;
  /** The height of the ground within `reach` of a place, or the place's own if there is none. */
  groundAt(place: Point, reach: number): number;
  /** Where a ray first meets rock, if it does within `reach`. */
  rockAlong(from: Point, angle: number, reach: number): Point | null;
}

interface Layout {
  readonly frame: Frame;
  /** The same with no posture and no lean, which is where the feet belong. */
  readonly standing: Frame;
  readonly stance: Stance;
  readonly carrier: Carrier;
  readonly stride: number;
}

/** By default a stride is this many times the body's half width. */
const STRIDE = 1.9;
const BREATHS_PER_SECOND = 0.55;
/** A wing's height in mid-beat, as a fraction of that when it is raised. */
const MID_BEAT = 0.15;
/** In the air a leg is drawn up by this fraction, and trails by this many seconds of flight, up to a fraction of its length. */
const HANGING = { tuck: 0.16, lag: 0.03, maxLag: 0.5, kick: 0.14 };

/** The rotation that lays a sprite's own `tip` along a direction on the screen. */
function aimed(tip: Point, { scale }: Frame, direction: number): number {
  return direction - Math.atan2(tip.y, tip.x * Math.sign(scale.x));
}

function legOf(
  part: Part,
  leg: NonNullable<Part['leg']>,
  { frame, standing, stance, carrier, stride }: Layout,
): Piece[] {
  const hip = transformPoint(frame, part.at);
  const local = leg.foot ?? { x: part.at.x + leg.tip.x, y: part.at.y + leg.tip.y };
  const [upper, lower] = [leg.tip, leg.lower?.tip].map((tip) =>
    tip ? magnitude(tip.x, tip.y) * standing.scale.y : 0,
  );
  const length = upper + lower;
  const rest = transformPoint(standing, local);
  const hanging = transformPoint(frame, { x: local.x, y: local.y - HANGING.tuck * length });
  const lag =
    HANGING.maxLag * length * Math.tanh((HANGING.lag * carrier.velocity.x) / (HANGING.maxLag * length));
  const kick = HANGING.kick * length * Math.sin(2 * Math.PI * (stance.clock * 0.6 + part.phase));
  const reaching = { x: hanging.x + kick, y: hanging.y + kick / 2 };
  const foot = leg.grips
    ? carrier.rig.gripFoot(part, hip, reaching, length, carrier)
    : carrier.rig.placeFoot(part, {
        rest: { x: rest.x, y: carrier.groundAt(rest, length / 2) },
        hanging: { x: hanging.x - lag + kick, y: hanging.y },
        stride: stride * (carrier.velocity.x < 0 ? -1 : 1),
        cycle: (((stance.walked / stride + part.phase) % 1) + 1) % 1,
        pace: stance.pace,
        footing: stance.footing,
      });
  const bone = (sprite: string, tip: Point, from: Point, to: Point, stretch: number): Piece => ({
    sprite,
    at: from,
    rotation: aimed(tip, frame, angleTo(from, to)),
    scale: { x: Math.sign(frame.scale.x) * standing.scale.y, y: standing.scale.y * stretch },
    part,
  });
  if (!leg.lower)
    return [bone(part.sprite, leg.tip, hip, foot, Math.min(1.25, distance(hip, foot) / length))];
  const side = Math.sign(frame.scale.x) * (leg.knee === 'forward' ? -1 : 1);
  const usual = kneeOf(hip, foot, upper, lower, side);
  const knee = leg.grips ? carrier.rig.outerKnee(usual, kneeOf(hip, foot, upper, lower, -side)) : usual;
  return [bone(part.sprite, leg.tip, hip, knee, 1), bone(leg.lower.sprite, leg.lower.tip, knee, foot, 1)];
}

function chainOf(
  part: Part,
  chain: NonNullable<Part['chain']>,
  { frame, stance, carrier, stride }: Layout,
): Piece[] {
  const way = Math.sign(frame.scale.x);
  const sizes = Array.from({ length: chain.links }, (_, link) => frame.scale.y * chain.taper ** link);
  const lengths = sizes.map((size) => size * magnitude(chain.tip.x, chain.tip.y));
  // A neck bends to where the head looks, and a tail by the posture. Either spreads the bend over its links.
  const bend = (part.head ? stance.look + stance.posture.head : stance.posture.tail) / Math.sqrt(chain.links);
  const sway = rotationOf(part, stance, stride);
  const angle =
    frame.rotation + Math.atan2(chain.tip.y, chain.tip.x * way) + way * (chain.turn + bend + sway);
  let at = transformPoint(frame, part.at);
  const curl = way * (chain.curl + (bend + sway) / chain.links);
  const pieces = carrier.rig
    .trail(part, at, angle, curl, lengths, chain.stiffness)
    .map((direction, link): Piece => {
      const piece = {
        sprite: part.sprite,
        at,
        rotation: aimed(chain.tip, frame, direction),
        scale: { x: way * sizes[link], y: sizes[link] },
        part,
      };
      at = { x: at.x + lengths[link] * Math.cos(direction), y: at.y + lengths[link] * Math.sin(direction) };
      return piece;
    });
  if (chain.end === undefined) return pieces.toReversed();
  const last = pieces[pieces.length - 1];
  const rotation = part.head ? way * (stance.look + stance.posture.head) : last.rotation;
  return [
    ...pieces,
    { ...last, sprite: chain.end, at, rotation, scale: { x: way * frame.scale.y, y: frame.scale.y } },
  ];
}

function rigidOf(part: Part, { neck }: Figure, { frame, stance, stride }: Layout): Piece {
  const nod = part.head ? stance.look + stance.posture.head : 0;
  const offset = rotated({ x: part.at.x - neck.x, y: part.at.y - neck.y }, nod);
  const swell = 1 + part.breathe * Math.sin(2 * Math.PI * BREATHS_PER_SECOND * stance.clock);
  const beat =
    part.flaps > 0
      ? MID_BEAT + (1 - MID_BEAT) * Math.cos(2 * Math.PI * (part.flaps * stance.clock + part.phase))
      : 1;
  // A gun points where it is aimed, whatever the posture.
  const base = part.aims ? stance.lean : frame.rotation;
  return {
    sprite: part.sprite,
    at: transformPoint(frame, { x: neck.x + offset.x, y: neck.y + offset.y }),
    rotation: base + Math.sign(frame.scale.x) * (nod + rotationOf(part, stance, stride)),
    scale: { x: frame.scale.x * swell, y: frame.scale.y * swell * beat },
    part,
  };
}

/** From the back. */
export function layOut(figure: Figure, stance: Stance, carrier: Carrier): Piece[] {
  const { centre, half, rig } = carrier;
  const layout: Layout = {
    frame: frameOf(figure, stance, centre, half.y),
    standing: frameOf(figure, { ...stance, posture: UPRIGHT, lean: 0, impact: 0 }, centre, half.y),
    stance,
    carrier,
    stride: figure.stride ?? STRIDE * half.x,
  };
  rig.advanceTo(stance.clock);
  return figure.parts.flatMap((part) => {
    if (!isShown(part, stance.alertness)) return [];
    if (part.leg) return legOf(part, part.leg, layout);
    return part.chain ? chainOf(part, part.chain, layout) : rigidOf(part, figure, layout);
  });
}
