/**
 * Takes a cave's puzzles in their written order. It reads from the world which is next, and when a solution goes
 * wrong it does what a player would: rings to have the room put back, and starts again.
 */
import { isInside } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { allHold } from '../rules/conditions.ts';
import { regionAt, type Move, type Room } from '../rules/content.ts';
import { HOME_SLOT } from '../rules/explorer/teleport.ts';
import { bellInReach, isSolved } from '../rules/puzzles.ts';
import { ACTION, playerOf, type ExileWorld } from '../rules/world.ts';
import { press, type Hands } from './hands.ts';
import type { Navigator } from './navigator.ts';

const MOVE_FAILS_AFTER = toTicks(25);
/** After its last move, a puzzle gets this long to finish by itself. */
const SETTLES_WITHIN = toTicks(8);
/** On its way somewhere, it counts as trapped if it gets no further than so many tiles in this long. */
const TRAPPED_AFTER = toTicks(9);
const HEADWAY = 5;
/** Tiles from a puzzle's waypoint. */
const ARRIVED_WITHIN = 1.2;
/** In tiles: the least saving that is worth a teleport, and so also the least room between marks. */
const WORTH_A_JUMP = 12;

export function nextPuzzle(world: ExileWorld): Room | undefined {
  return world.content.puzzles.find((room) => !room.isSecret && !isSolved(world, room.id));
}

/** Its waypoint, or for a room that is only to be reached, its middle. */
export function entranceOf(room: Room): Point {
  const waypoint = room.things.find(({ type }) => type === 'waypoint');
  return waypoint ?? { x: room.left + room.width / 2, y: room.top + room.height / 2 };
}

export class Route {
  private room: Room | undefined;
  /** Null while it is on its way to the room. */
  private moves: Move[] | null = null;
  private movedOnAt = 0;
  private rescues = 0;
  /** Whether the room may not be as it was found. */
  private mustRing = false;
  /** Whether it has yet to leave a mark before setting out for another region. */
  private wantsMark = false;
  private headway: Point & { tick: number } = { x: 0, y: 0, tick: -Infinity };

  constructor(
    private readonly world: ExileWorld,
    private readonly navigator: Navigator,
    private readonly hands: Hands,
    private readonly travelTo: (goal: Point) => Input,
    private readonly choose: () => Room | undefined,
  ) {}

  /** Null once every puzzle is solved. */
  nextInput(): Input | null {
    const { world } = this;
    const room = this.choose();
    if (room !== this.room) this.startOver(room !== undefined && world.disturbed.includes(room.id ?? ''));
    if (room && room !== this.room)
      this.wantsMark =
        regionAt(world.content, entranceOf(room)).name !== regionAt(world.content, playerOf(world)).name;
    this.room = room;
    if (!room) return null;
    while (this.moves?.length && allHold(world, this.moves[0].until)) {
      this.moves.shift();
      this.movedOnAt = world.tick;
    }
    const patience = this.moves?.length ? MOVE_FAILS_AFTER : SETTLES_WITHIN;
    if (this.moves && (world.counts.rescues !== this.rescues || world.tick - this.movedOnAt > patience))
      this.startOver(true);
    if (!this.moves) return this.approach(room);
    return this.moves.length > 0 ? this.hands.perform(this.moves[0]) : press(this.navigator.hover());
  }

  /** The move that it is making, if it is in a puzzle. */
  get move(): Move | undefined {
    return this.moves?.at(0);
  }

  /** Whether it has made all of a puzzle's moves. */
  get isIdle(): boolean {
    return this.moves?.length === 0;
  }

  private startOver(mustRing: boolean): void {
    this.moves = null;
    this.mustRing = mustRing;
    this.headway.tick = -Infinity;
  }

  private isTrapped(): boolean {
    const { tick } = this.world;
    const { x, y } = playerOf(this.world);
    if (this.headway.tick === -Infinity || distance(this.headway, { x, y }) > HEADWAY)
      this.headway = { x, y, tick };
    return tick - this.headway.tick > TRAPPED_AFTER;
  }

  /** It teleports to a mark that is well ahead on its way, and marks the places where the regions part. */
  private usingMarks(travelling: Input): Input | null {
    const { world, navigator, hands } = this;
    const { marks } = world.explorer;
    const savings = marks.map((mark) => navigator.savingFrom(mark));
    const best = Math.max(...savings);
    if (best > WORTH_A_JUMP)
      return { ...travelling, held: hands.tap(ACTION.teleport), slot: savings.indexOf(best) + 1 };
    this.wantsMark &&= marks.every((mark) => distance(mark, playerOf(world)) > WORTH_A_JUMP);
    return this.wantsMark ? { ...travelling, held: hands.tap(ACTION.remember) } : null;
  }

  private approach(room: Room): Input {
    const { world, navigator, hands } = this;
    const { explorer } = world;
    const player = playerOf(world);
    const entrance = entranceOf(room);
    const hasBell = 'type' in entrance;
    const hasArrived = hasBell
      ? distance(player, entrance) < ARRIVED_WITHIN
      : isInside(room, player) && room.solution.length > 0;
    if (explorer.carrying !== 0) return press(navigator.hover(), hands.tap(ACTION.grab));
    if (explorer.companion === 'posted') return press(navigator.hover(), hands.tap(ACTION.call));
    if (!hasArrived) {
      if (world.tick - player.jumpedAt <= 1) this.headway.tick = -Infinity;
      if (this.isTrapped())
        return { ...press(navigator.hover(), hands.tap(ACTION.teleport)), slot: HOME_SLOT };
      const travelling = this.travelTo(entrance);
      return this.usingMarks(travelling) ?? travelling;
    }
    if (this.mustRing && hasBell && !(explorer.pressed & ACTION.use && bellInReach(world)))
      return press(navigator.flyTo(entrance, true), hands.tap(ACTION.use));
    this.moves = [...room.solution];
    this.movedOnAt = world.tick;
    this.rescues = world.counts.rescues;
    return press(navigator.hover());
  }
}
