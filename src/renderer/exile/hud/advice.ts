/** What the suit says to a player who seems to be stuck. */
import { isInside } from '../../../game/core/area.ts';
import { toTicks } from '../../../game/core/time.ts';
import type { Room, ThingSpec } from '../../../game/exile/rules/content.ts';
import { grabbable } from '../../../game/exile/rules/explorer/carrying.ts';
import { takesTwo } from '../../../game/exile/rules/explorer/teamwork.ts';
import { currentPuzzle } from '../../../game/exile/rules/journal.ts';
import { hasTrait, kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import { boxGap } from '../../../game/exile/rules/physics/shape.ts';
import { isTied } from '../../../game/exile/rules/things/joints.ts';
import { canBeCarried, isLoose, type ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { partnerOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** Hints are mentioned after this long in one puzzle, and again at `patience` times as long. */
const HINTS_OFFERED = { after: toTicks(90), patience: 3 };
/** Any more ticks than these were skipped, and may have been spent anywhere. */
const LONGEST_FRAME = toTicks(1);
/** Using a thing up is often the answer, so the suit waits to see whether the room is then solved. */
const LOSS_MENTIONED_AFTER = toTicks(20);
/** In tiles. */
const ARMS_LENGTH = 1;
const STUCK = 'Stuck? Hold {scan} to scan the room. {map} opens the map, and its journal has hints';
const LOST = 'Lost something that you needed? The bell puts the room back';

/** Whether something that could have been carried is gone, and will not come back by itself. */
function hasLostPiece({ destroyed }: ReadonlyWorld, room: Room): boolean {
  const isLost = (spec: ThingSpec): boolean =>
    !spec.returns &&
    spec.until === null &&
    !hasTrait(spec, 'trinket') &&
    kindOf(spec).fits !== null &&
    destroyed.includes(spec.id);
  return room.things.some((spec) => hasTrait(spec, 'bell')) && room.things.some(isLost);
}

/** A harmless creature that the room had, if all of its kind are gone and yet to return. */
function missingCreatureOf({ returning }: ReadonlyWorld, { things }: Room): ThingSpec | undefined {
  return things.find((spec) => {
    const { species, side, blast } = kindOf(spec);
    const isAway = ({ type, id }: ThingSpec): boolean => type !== spec.type || returning.has(id);
    return species && side !== 'blockade' && !blast && things.every(isAway);
  });
}

/** Why a grab would fail here, if there is something loose in reach that cannot be carried. */
export function refusalToCarry(world: ReadonlyWorld, explorer: ReadonlyExplorer): string | null {
  if (explorer.suit.carrying !== 0 || grabbable(world, explorer)) return null;
  const burden = world.things.find(
    (thing) => isLoose(thing) && !thing.companion && !thing.suit && boxGap(thing, explorer) <= ARMS_LENGTH,
  );
  if (!burden) return null;
  if (canBeCarried(burden) && !isTied(world, burden)) return 'Get a little closer';
  if (partnerOf(world, explorer) && takesTwo(world, burden)) return 'Get right up to it, and both take hold';
  const advice = explorer.suit.weapons.includes('tether') ? ', but the tether can drag it' : '';
  return (burden.mind ? 'It will not be carried' : `That ${burden.type} is too big to carry`) + advice;
}

export class Advice {
  /** For each puzzle, the ticks spent in it, and the count at which its hints are next mentioned. */
  private readonly efforts = new Map<Room, { ticks: number; offerAt: number }>();
  /** For each puzzle that has lost a piece, the tick at which to say so. */
  private readonly losses = new Map<Room, number>();
  /** The puzzles whose missing creature has been mentioned. */
  private readonly missed = new Set<Room>();
  private updatedAt: number;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {
    this.updatedAt = world.tick;
  }

  /** Call it on every frame. */
  due(): string | null {
    const { world, explorer } = this;
    const passed = Math.min(world.tick - this.updatedAt, LONGEST_FRAME);
    this.updatedAt = world.tick;
    const room = currentPuzzle(world, explorer);
    if (!room || !isInside(room, explorer)) return null;
    if (this.isLossDue(room)) return LOST;
    const missing = this.missed.has(room) ? undefined : missingCreatureOf(world, room);
    if (missing) {
      this.missed.add(room);
      return `The ${missing.type} is gone. Another will be along soon`;
    }
    const effort = this.efforts.get(room) ?? { ticks: 0, offerAt: HINTS_OFFERED.after };
    this.efforts.set(room, effort);
    effort.ticks += passed;
    if (effort.ticks < effort.offerAt) return null;
    effort.offerAt = HINTS_OFFERED.patience * effort.ticks;
    return STUCK;
  }

  private isLossDue(room: Room): boolean {
    const { world, losses } = this;
    const offerAt = losses.get(room) ?? world.tick + LOSS_MENTIONED_AFTER;
    if (hasLostPiece(world, room)) losses.set(room, world.tick < offerAt ? offerAt : Infinity);
    else losses.delete(room);
    return losses.has(room) && world.tick >= offerAt;
  }
}
