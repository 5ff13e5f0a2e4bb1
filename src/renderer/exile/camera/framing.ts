/** Chooses the area that the camera frames, so that every part of a puzzle, or a hunter, is on screen. */
import { areaAround, centreOf, grow, isInside, type Area } from '../../../game/core/area.ts';
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import { targetsOf, type Cave, type Room, type ThingSpec } from '../../../game/exile/rules/content.ts';
import { bossInFight, phaseOf } from '../../../game/exile/rules/bosses/boss.ts';
import { beatsSoFar, isAtScene, isHeldByScene } from '../../../game/exile/rules/scenes/scene.ts';
import type { FramingStyle } from './camera.ts';
import { currentPuzzle, currentRoom } from '../../../game/exile/rules/journal.ts';
import { kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import { isOnTheProwl } from '../../../game/exile/rules/life/moods.ts';
import { hasTrait } from '../../../game/exile/rules/kinds/kinds.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** Padding around the outermost parts, in tiles. */
const PADDING = 1.5;
/** In tiles: more room at the bottom, for the subtitle. */
const FOOT_ROOM = 1.3;
/** A room stays framed for this long once it is solved, so that what opens is seen. */
const LINGER_SECONDS = 3;
/** In tiles, outside the padded frame. */
const RELEASE_DISTANCE = 3;
/** In tiles. */
const HUNT = { within: 16, padding: 5 };
/** In tiles: the room left around a boss and its limbs, and around a player in a scene. */
const FIGHT_PADDING = 3.5;
/** In tiles, and in seconds. */
const PROP = { height: 4.5, lead: 0.45 };
/** The fraction of its height that each bar of the letterbox hides. */
const LETTERBOX = 0.09;
const FIGHT_VIEW: Point = { x: 32, y: 18 };
const STAGE_PADDING = 2.6;
/** In ticks, from a scene's last shot to the win. */
const HELD_WITHIN = 20;
const UNFRAMED_TYPES: readonly ThingSpec['type'][] = [
  'sign',
  'speaker',
  'log',
  'scenery',
  'landmark',
  'waypoint',
  'bell',
  'flag',
  'exit',
  'glimmer',
  'logic',
  'sigil',
  'veil',
  'vista',
  'prop',
];

function partsOf({ things }: Room): Point[] {
  return things
    .filter(
      ({ type, id }) =>
        !UNFRAMED_TYPES.includes(type) &&
        (type !== 'lamp' || things.some((source) => targetsOf(source).includes(id))),
    )
    .flatMap((spec): Point[] => (spec.type === 'slider' ? [spec, spec.to] : [spec]));
}

/** A secret with no hints should be found by chance, so the camera must not reveal it. */
function isWorthFraming({ solution, hints, isSecret }: Room): boolean {
  return hints.length > 0 || (solution.length > 0 && !isSecret);
}

export function hasFraming({ rooms, things }: Cave): boolean {
  return (
    rooms.some((room) => isWorthFraming(room) || room.fight !== null || room.scene !== null) ||
    [...things.values()].some((spec) => spec.type === 'vista' || kindOf(spec).species?.ears === 'keen')
  );
}

/** A hunter that is close comes before any puzzle: it must be seen before it pounces. */
function framingOfHunt(world: ReadonlyWorld, explorer: Point): Area | null {
  const hunter = world.things.find(
    (thing) => distance(thing, explorer) < HUNT.within && isOnTheProwl(world, thing),
  );
  return hunter ? grow(areaAround([explorer, hunter]), HUNT.padding) : null;
}

function framingOfVista({ things }: ReadonlyWorld, explorer: Point): Area | null {
  const areas = things
    .filter(({ type }) => type === 'vista')
    .map(({ x, y, halfWidth, halfHeight }) => ({
      left: x - halfWidth,
      top: y - halfHeight,
      width: 2 * halfWidth,
      height: 2 * halfHeight,
    }));
  return areas.find((area) => isInside(area, explorer, RELEASE_DISTANCE)) ?? null;
}

/** The padded bounds of the puzzle parts in the explorer's room, if it is unsolved. */
export function framingOf(world: ReadonlyWorld, explorer: Point): Area | null {
  const room = [currentPuzzle(world, explorer), currentRoom(world, explorer)].find(
    (near) => near && isInside(near, explorer),
  );
  if (!room || !isWorthFraming(room) || isSolved(world, room.id)) return null;
  // A puzzle whose bell has yet to appear is for later.
  if (
    room.things.some((spec) => hasTrait(spec, 'bell') && spec.after !== null && !isSolved(world, spec.after))
  )
    return null;
  const parts = partsOf(room);
  if (parts.length === 0) return null;
  const padded = grow(areaAround(parts), PADDING);
  const frame = { ...padded, height: padded.height + FOOT_ROOM };
  // A room with no solve condition stays unsolved, so release the camera when the explorer moves away.
  return room.solved.length > 0 || isInside(frame, explorer, RELEASE_DISTANCE) ? frame : null;
}

export interface Shot {
  readonly area: Area | null;
  readonly style: FramingStyle;
}

/** A prop is placed by its base. One that moves fast is given more room, since the camera lags behind it. */
function cornersOf({ type, x, y, vx, vy, halfWidth, halfHeight }: ReadonlyThing): Point[] {
  if (type !== 'prop') return [-1, 1].map((side) => ({ x: x + side * halfWidth, y: y + side * halfHeight }));
  const lead = { x: x + vx * PROP.lead, y: y + vy * PROP.lead };
  const half = Math.abs(vx) > 0 ? 2 * halfWidth : halfWidth;
  return [
    { x: lead.x - half, y: lead.y - PROP.height },
    { x: lead.x + half, y: lead.y - 1 },
    { x, y },
  ];
}

/** A scene shows the thing that it was last about, with the explorer if they are near or in play. */
function shotOfScene(world: ReadonlyWorld, explorer: ReadonlyThing): Shot | null {
  if (!isAtScene(world, explorer)) return null;
  const id = beatsSoFar(world).findLast(({ thing }) => thing !== null)?.thing;
  const named = world.things.find((thing) => thing.id === id);
  const subject = named?.suit ? explorer : named;
  const isHeld = isHeldByScene(world, explorer);
  if (!subject)
    return isHeld ? { area: grow(areaAround([explorer]), 2 * STAGE_PADDING), style: 'scene' } : null;
  const isAboard = beatsSoFar(world).some(({ boards }) => boards);
  const isInShot =
    !isHeld || (!isAboard && distance(subject, explorer) < 4 * STAGE_PADDING + 3 * subject.halfWidth);
  const bounds = areaAround([...cornersOf(subject), ...(isInShot ? [explorer] : [])]);
  const area = grow(bounds, STAGE_PADDING + (subject.boss ? FIGHT_PADDING / 2 : 0));
  return { area: grow(area, isHeld ? LETTERBOX * area.height : 0), style: isHeld ? 'scene' : 'fight' };
}

function shotOfFight(world: ReadonlyWorld, explorer: Point): Shot | null {
  const giant = bossInFight(world, explorer);
  if (!giant || !isInside(phaseOf(world, giant), explorer, FIGHT_PADDING)) return null;
  const arena = grow(phaseOf(world, giant), 1);
  const both = grow(areaAround([...cornersOf(giant), explorer]), FIGHT_PADDING);
  const width = Math.min(arena.width, Math.max(both.width, FIGHT_VIEW.x));
  const height = Math.min(arena.height, Math.max(both.height, FIGHT_VIEW.y));
  // It is slid into the arena, so that little of the view is rock.
  const { x, y } = centreOf(both);
  const left = clamp(x - width / 2, arena.left, arena.left + arena.width - width);
  const top = clamp(y - height / 2, arena.top, arena.top + arena.height - height);
  return { area: { left, top, width, height }, style: 'fight' };
}

export class Framing {
  private last: Area | null = null;
  private secondsLeft = 0;
  private drama: Shot | null = null;
  private dramaAt = 0;

  at(world: ReadonlyWorld, explorer: ReadonlyThing, isScanning: boolean, seconds: number): Shot {
    // The last shot of a scene that ends the game is held.
    if (world.outcome === 'won' && this.drama && world.tick - this.dramaAt < HELD_WITHIN) return this.drama;
    const drama = shotOfScene(world, explorer) ?? shotOfFight(world, explorer);
    if (drama) [this.drama, this.dramaAt] = [drama, world.tick];
    const frame =
      framingOfHunt(world, explorer) ?? framingOf(world, explorer) ?? framingOfVista(world, explorer);
    this.secondsLeft = frame ? LINGER_SECONDS : this.secondsLeft - seconds;
    this.last =
      frame ?? (this.last && this.secondsLeft > 0 && isInside(this.last, explorer) ? this.last : null);
    return drama ?? { area: this.last, style: isScanning ? 'scan' : 'puzzle' };
  }
}
