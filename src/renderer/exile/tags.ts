/** Short labels beside things, for what cannot be told from their looks. */
import { isInside, type Area } from '../../game/core/area.ts';
import { distance, lerp, magnitude, type Point } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import { grabbable } from '../../game/exile/rules/explorer/carrying.ts';
import { isSolved } from '../../game/exile/rules/puzzles.ts';
import { nearestPart } from '../../game/exile/rules/things/damage.ts';
import { isLoose, isOpaque, kindOf, type Thing } from '../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../game/exile/rules/weapons/ammo.ts';
import { isOn } from '../../game/exile/rules/wiring.ts';
import { ACTION, playerOf, specOf, type ExileWorld } from '../../game/exile/rules/world.ts';
import { spacedOut } from './spacing.ts';

export interface Tag extends Point {
  /** The serial of what it is about. */
  readonly about: number;
  readonly text: string;
  /** A colour's CSS class. */
  readonly look: string;
}

/** In tiles. */
const PLATE_RANGE = 6;
const TAG_SIZE: Point = { x: 4, y: 1 };
const GAP = 0.15;
const ARMS_LENGTH = 1;
/** Per second. A scale's needle is damped, or every bounce would be unreadable. */
const NEEDLE_EASING = 9;
/** Tiles/s. Nothing is offered to one who is only passing. */
const PASSING = 3;
/** In kg. What is lighter is of no use on a plate, and its weight is left unsaid. */
const WORTH_WEIGHING = 8;
const REFUSAL_SHOWN = toTicks(3);
const FUTILITY_SHOWN = toTicks(1.5);

/** A tag hangs under its thing, where there is usually only rock to cover. */
function tagUnder(thing: Thing, text: string, look = ''): Tag {
  return { x: thing.x, y: thing.y + thing.halfHeight + GAP, about: thing.serial, text, look };
}

function isSpent(world: ExileWorld, plate: Thing): boolean {
  return world.content.puzzles.some(
    (room) => isSolved(world, room.id) && room.things.some(({ id }) => id === plate.id),
  );
}

function grabTags(world: ExileWorld): Tag[] {
  const { vx, vy } = playerOf(world);
  const thing = world.explorer.carrying === 0 && magnitude(vx, vy) < PASSING ? grabbable(world) : undefined;
  if (!thing) return [];
  const { mass, fits } = kindOf(thing);
  const weight = mass >= WORTH_WEIGHING ? `, ${mass} kg` : '';
  const pocketing = fits === 'pocket' ? ' {pocket} Pocket' : '';
  return [tagUnder(thing, `{grab} Take ${thing.type}${weight}${pocketing}`)];
}

/** For one who is reaching for something loose that cannot be carried. */
function burdenTag(world: ExileWorld): Tag | undefined {
  const isBurden = (thing: Thing): boolean =>
    isLoose(thing) && kindOf(thing).fits === null && thing.type !== 'tuppence' && thing.type !== 'player';
  const burden = world.scratch.space.near(playerOf(world), ARMS_LENGTH).find(isBurden);
  if (!burden) return undefined;
  const cause = burden.mind ? 'It will not be carried' : 'Too big to carry';
  const advice = world.explorer.weapons.includes('tether') ? ', but the tether can drag it' : '';
  return tagUnder(burden, cause + advice, 'red');
}

/** Whether the explorer's shots have just been glancing off a thing that they might hope to break. */
function isShruggingOff({ explorer, tick }: ExileWorld, thing: Thing): boolean {
  const isRecent =
    tick - thing.shotAt < FUTILITY_SHOWN && Math.abs(thing.shotAt - explorer.firedAt) < FUTILITY_SHOWN;
  if (!isRecent || thing.hurtAt >= thing.shotAt - FUTILITY_SHOWN || explorer.weapon === null) return false;
  const { damage, effect } = AMMO[explorer.weapon];
  const isTarget = thing.mind !== null || thing.joint !== null || isOpaque(thing);
  return isTarget && effect === null && damage > 0 && damage <= thing.armour;
}

/** A thing does not know who shot it, and one behind the explorer was shot by somebody else. */
function isAhead(world: ExileWorld, thing: Thing): boolean {
  const player = playerOf(world);
  const { aim } = world.explorer;
  const { x, y } = nearestPart(world, thing, player);
  return (x - player.x) * aim.x + (y - player.y) * aim.y > 0;
}

function futilityTags(world: ExileWorld): Tag[] {
  const { weapon } = world.explorer;
  const thing = world.things.find((other) => isShruggingOff(world, other) && isAhead(world, other));
  if (!thing || weapon === null) return [];
  const tag = tagUnder(thing, `${AMMO[weapon].title}: no effect`, 'red');
  return [thing.mind ? tag : { ...tag, ...nearestPart(world, thing, playerOf(world)) }];
}

export class Tags {
  shown: readonly Tag[] = [];
  /** What each plate's scale reads, in kg. */
  private readonly needles = new WeakMap<Thing, number>();

  private refusal: { tag: Tag; untilTick: number } | null = null;
  /** From taking a thing until the button that lets it go is up, since that press reaches for nothing. */
  private isHandling = false;

  constructor(private readonly world: ExileWorld) {}

  /** Every plate within `framed`, the puzzle on view, shows its reading. Any other does so only from close by. */
  advance(seconds: number, framed: Area | null = null): void {
    const { world } = this;
    const player = playerOf(world);
    const isOfInterest = (plate: Thing): boolean =>
      (distance(plate, player) < PLATE_RANGE || (framed !== null && isInside(framed, plate))) &&
      !isSpent(world, plate);
    const plates = world.things.filter((thing) => thing.type === 'plate' && isOfInterest(thing));
    // Of a row of plates, the one with most on it speaks for all.
    const scales = plates.toSorted((a, b) => b.load - a.load).map((plate) => this.weigh(plate, seconds));
    this.shown = spacedOut(
      [...this.refusals(), ...futilityTags(world), ...scales, ...grabTags(world)],
      TAG_SIZE,
    );
  }

  private refusals(): Tag[] {
    const { world } = this;
    const isGrabbing = (world.explorer.held & ACTION.grab) !== 0;
    this.isHandling = world.explorer.carrying !== 0 || (this.isHandling && isGrabbing);
    const tag = isGrabbing && !this.isHandling ? burdenTag(world) : undefined;
    if (tag) this.refusal = { tag, untilTick: world.tick + REFUSAL_SHOWN };
    return this.refusal && world.tick < this.refusal.untilTick ? [this.refusal.tag] : [];
  }

  private weigh(plate: Thing, seconds: number): Tag {
    const { world, needles } = this;
    const load = world.content.gravity > 0 ? plate.load / world.content.gravity : 0;
    const needle = lerp(load, needles.get(plate) ?? load, Math.exp(-NEEDLE_EASING * seconds));
    needles.set(plate, needle);
    const text = `${Math.round(needle)} of ${specOf(world, plate, 'plate').needs} kg`;
    return tagUnder(plate, text, isOn(world, plate.id) ? 'green' : 'orange');
  }
}
