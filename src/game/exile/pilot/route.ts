/**
 * Solves a cave's puzzles in their written order, reading from the world which is next. When a solution fails it
 * does what a player would: rings the bell to reset the room, and starts again.
 */
import { isInside } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { allHold } from '../rules/conditions.ts';
import { regionAt, type Move, type Room } from '../rules/content.ts';
import { HOME_SLOT } from '../rules/explorer/teleport.ts';
import { companionStateOf } from '../rules/life/companion.ts';
import { bellInReach, isSolved } from '../rules/puzzles.ts';
import type { ReadonlyExplorer } from '../rules/things/thing.ts';
import { ACTION, type ReadonlyWorld } from '../rules/world.ts';
import { press, type Hands } from './hands.ts';
import type { Navigator } from './navigator.ts';
import { describeMove, unmet } from './setback.ts';
import type { Wayfinder } from './wayfinder.ts';

const MOVE_TIMEOUT = toTicks(25);
/** After its last move, a puzzle gets this long to finish by itself. */
const SETTLES_WITHIN = toTicks(8);
/** While travelling, the pilot counts as stuck if it moves no more than MIN_PROGRESS tiles in this time. */
const TRAPPED_AFTER = toTicks(9);
const MIN_PROGRESS = 5;
/** Tiles from a puzzle's waypoint. */
const ARRIVED_WITHIN = 1.2;
/** In tiles: the minimum saving that justifies a teleport, and so also the minimum distance between marks. */
const MIN_TELEPORT_SAVING = 12;

export function nextPuzzle(world: ReadonlyWorld): Room | undefined {
  return world.content.puzzles.find((room) => !room.isSecret && !isSolved(world, room.id));
}

/** A room's waypoint, or its centre if it has none. */
export function entranceOf(room: Room): Point {
  const waypoint = room.things.find(({ type }) => type === 'waypoint');
  return waypoint ?? { x: room.left + room.width / 2, y: room.top + room.height / 2 };
}

/** The part of the pilot that a route uses. */
export interface RoutePilot {
  readonly world: ReadonlyWorld;
  readonly explorer: ReadonlyExplorer;
  readonly navigator: Navigator;
  readonly wayfinder: Wayfinder;
  readonly hands: Hands;
  travelTo(goal: Point): Input;
  obstruction(): string;
  noteSetback(doing: string, cause: string): void;
}

export class Route {
  private room: Room | undefined;
  /** Null while travelling to the room. */
  private moves: Move[] | null = null;
  private movedOnAt = 0;
  private rescues = 0;
  /** Whether the room may have been changed, and so needs a reset. */
  private needsReset = false;
  /** Whether it still has to leave a mark before travelling to another region. */
  private wantsMark = false;
  private lastProgress: Point & { tick: number } = { x: 0, y: 0, tick: -Infinity };

  constructor(
    private readonly pilot: RoutePilot,
    private readonly choose: () => Room | undefined,
  ) {}

  /** Null once every puzzle is solved. */
  nextInput(): Input | null {
    const { world, explorer, navigator, hands } = this.pilot;
    const room = this.choose();
    if (room !== this.room) this.startOver(room !== undefined && world.disturbed.includes(room.id ?? ''));
    if (room && room !== this.room)
      this.wantsMark = regionAt(world.content, entranceOf(room)).id !== regionAt(world.content, explorer).id;
    this.room = room;
    if (!room) return null;

    while (this.moves?.length && allHold(world, this.moves[0].until)) {
      this.moves.shift();
      this.movedOnAt = world.tick;
    }
    if (this.moves) this.checkProgress(room);
    if (!this.moves) return this.approach(room);
    return this.move ? hands.perform(this.move) : press(navigator.hover());
  }

  private checkProgress(room: Room): void {
    const { move, pilot } = this;
    const { world } = pilot;
    const wasRescued = world.counts.rescues !== this.rescues;
    if (!wasRescued && world.tick - this.movedOnAt <= (move ? MOVE_TIMEOUT : SETTLES_WITHIN)) return;
    const doing = move ? describeMove(move, room) : `after the last move of ${room.id}`;
    pilot.noteSetback(doing, wasRescued ? 'its suit failed' : unmet(world, move?.until ?? room.solved));
    this.startOver(true);
  }

  /** The current move, if the pilot is in a puzzle. */
  get move(): Move | undefined {
    return this.moves?.at(0);
  }

  /** Whether it has made all of a puzzle's moves. */
  get isIdle(): boolean {
    return this.moves?.length === 0;
  }

  private startOver(needsReset: boolean): void {
    this.moves = null;
    this.needsReset = needsReset;
    this.lastProgress.tick = -Infinity;
  }

  private isTrapped(): boolean {
    const { tick } = this.pilot.world;
    const { x, y } = this.pilot.explorer;
    if (this.lastProgress.tick === -Infinity || distance(this.lastProgress, { x, y }) > MIN_PROGRESS)
      this.lastProgress = { x, y, tick };
    return tick - this.lastProgress.tick > TRAPPED_AFTER;
  }

  /** Teleports to a mark that is well ahead on the route, and leaves a mark before changing region. */
  private usingMarks(travelling: Input): Input | null {
    const { explorer, wayfinder, hands } = this.pilot;
    const { marks } = explorer.suit;
    const savings = marks.map((mark) => wayfinder.savingFrom(mark));
    const best = Math.max(...savings);
    if (best > MIN_TELEPORT_SAVING)
      return { ...travelling, held: hands.tap(ACTION.teleport), slot: savings.indexOf(best) + 1 };
    this.wantsMark &&= marks.every((mark) => distance(mark, explorer) > MIN_TELEPORT_SAVING);
    return this.wantsMark ? { ...travelling, held: hands.tap(ACTION.remember) } : null;
  }

  private approach(room: Room): Input {
    const { world, explorer, navigator, hands } = this.pilot;
    const { suit } = explorer;
    const entrance = entranceOf(room);
    const hasBell = 'type' in entrance;
    const hasArrived = hasBell
      ? distance(explorer, entrance) < ARRIVED_WITHIN
      : isInside(room, explorer) && room.solution.length > 0;
    if (companionStateOf(world, explorer) === 'posted')
      return press(navigator.hover(), hands.tap(ACTION.call));
    if (suit.carrying !== 0) return press(navigator.hover(), hands.tap(ACTION.grab));
    // Empty the pockets that the solution needs. The line above then drops what is taken out.
    const needed = room.solution.filter(({ does }) => does === 'pocket').length;
    const slot = suit.pockets.findIndex((thing) => thing !== null) + 1;
    if (slot > 0 && suit.pockets.filter((thing) => thing === null).length < needed)
      return { ...press(navigator.hover(), hands.tap(ACTION.pocket)), slot };
    if (!hasArrived) {
      if (world.tick - explorer.warpedAt <= 1) this.lastProgress.tick = -Infinity;
      if (this.isTrapped()) {
        if (hands.tap(ACTION.teleport))
          this.pilot.noteSetback(`on its way to ${room.id}`, this.pilot.obstruction());
        return { ...press(navigator.hover(), hands.tap(ACTION.teleport)), slot: HOME_SLOT };
      }
      const travelling = this.pilot.travelTo(entrance);
      return this.usingMarks(travelling) ?? travelling;
    }
    if (this.needsReset && hasBell && !(suit.pressed & ACTION.use && bellInReach(world, explorer)))
      return press(navigator.flyTo(entrance, true), hands.tap(ACTION.use));
    this.moves = [...room.solution];
    this.movedOnAt = world.tick;
    this.rescues = world.counts.rescues;
    return press(navigator.hover());
  }
}
