/**
 * Solves the puzzles of a route in order, reading from the world which is next. When a solution fails it
 * does what a player would: rings the bell to reset the room, and starts again.
 */
import { isInside } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { allHold } from '../rules/conditions.ts';
import { regionAt, type Move, type Room } from '../rules/content.ts';
import { HOME_SLOT } from '../rules/explorer/teleport.ts';
import { hasTrait } from '../rules/kinds/kinds.ts';
import { companionStateOf } from '../rules/life/companion.ts';
import { bellInReach, isSolved } from '../rules/puzzles.ts';
import type { ReadonlyExplorer } from '../rules/things/thing.ts';
import { ACTION, partnerOf, type ReadonlyWorld } from '../rules/world.ts';
import type { Fighter } from './fighter.ts';
import { press, type Hands } from './hands.ts';
import type { Hauler } from './hauler.ts';
import type { Navigator } from './navigator.ts';
import { describeMove, unmet } from './setback.ts';
import type { Wayfinder } from './wayfinder.ts';

const MOVE_TIMEOUT = toTicks(25);
const TRAVEL_TIMEOUT = toTicks(90);
const FIGHT_TIMEOUT = toTicks(200);
/** After its last move, a puzzle gets this long to finish by itself. */
const SETTLES_WITHIN = toTicks(8);
/** While travelling, the pilot counts as stuck if it moves no more than MIN_PROGRESS tiles in this time. */
const TRAPPED_AFTER = toTicks(9);
const MIN_PROGRESS = 5;
/** Tiles from a puzzle's bell. */
const ARRIVED_WITHIN = 1.2;
/** In tiles: the minimum saving that justifies a teleport, and so also the minimum distance between marks. */
const MIN_TELEPORT_SAVING = 12;
/** With less than this fraction of its health, it goes home to mend before it starts a puzzle. */
const FIT_TO_START = 0.6;
/** It gives up mending after this long, since something may be attacking it there. */
const MENDING_TIMEOUT = toTicks(4);

export function nextPuzzle(world: ReadonlyWorld, route: string): Room | undefined {
  return world.content.routes.get(route)?.find((room) => !isSolved(world, room.id));
}

/** A room's bell or waypoint, or its centre if it has none. */
export function entranceOf(room: Room): Point {
  const bell = room.things.find((spec) => hasTrait(spec, 'bell'));
  return bell ?? { x: room.left + room.width / 2, y: room.top + room.height / 2 };
}

/** The part of the pilot that a route uses. */
export interface RoutePilot {
  readonly world: ReadonlyWorld;
  readonly explorer: ReadonlyExplorer;
  readonly navigator: Navigator;
  readonly wayfinder: Wayfinder;
  readonly hands: Hands;
  readonly fighter: Fighter;
  readonly hauler: Hauler;
  travelTo(goal: Point): Input;
  obstruction(): string;
  noteSetback(doing: string, cause: string): void;
}

export class Route {
  private room: Room | undefined;
  /** Null while travelling to the room. */
  private moves: Move[] | null = null;
  private movedOnAt = 0;
  private rescuedAt = -Infinity;
  /** Whether the room may have been changed, and so needs a reset. */
  private needsReset = false;
  /** Whether it still has to leave a mark: before it travels to another region or, on an expedition, to any puzzle. */
  private wantsMark = false;
  /** The tick at which it went home to mend, before the current puzzle. */
  private wentHomeAt: number | null = null;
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
      this.wantsMark =
        world.content.expedition !== null ||
        regionAt(world.content, entranceOf(room)).id !== regionAt(world.content, explorer).id;
    this.room = room;
    if (!room) return null;

    while (this.moves?.length && allHold(world, this.moves[0].until, [explorer])) {
      this.moves.shift();
      this.movedOnAt = world.tick;
    }
    if (this.moves) this.checkProgress(room);
    if (!this.moves) return this.approach(room);
    const { move } = this;
    if (move && room.fight) return this.pilot.fighter.perform(move, { ...room, fight: room.fight });
    if (move?.does === 'travel' && typeof move.target === 'object' && move.target)
      return this.travel(move.target);
    return move ? hands.perform(move) : press(navigator.hover());
  }

  private checkProgress(room: Room): void {
    const { move, pilot } = this;
    const { world } = pilot;
    const wasRescued = pilot.explorer.suit.rescuedAt !== this.rescuedAt;
    const forMove = room.fight ? FIGHT_TIMEOUT : move?.does === 'travel' ? TRAVEL_TIMEOUT : MOVE_TIMEOUT;
    const timeout = move ? forMove : SETTLES_WITHIN;
    if (!wasRescued && world.tick - this.movedOnAt <= timeout) return;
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
    this.wentHomeAt = null;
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

  private travel(goal: Point): Input {
    const travelling = this.pilot.travelTo(goal);
    return (this.pilot.explorer.suit.carrying === 0 ? this.usingMarks(travelling) : null) ?? travelling;
  }

  /** Leaves a mark to come back to, and teleports home. */
  private goHomeToMend(): Input {
    const { world, explorer, navigator, hands } = this.pilot;
    const hasMark = explorer.suit.marks.some((mark) => distance(mark, explorer) < ARRIVED_WITHIN);
    const held = hands.tap(hasMark ? ACTION.teleport : ACTION.remember);
    if (held === ACTION.teleport) this.wentHomeAt = world.tick;
    return { ...press(navigator.hover(), held), slot: hasMark ? HOME_SLOT : 0 };
  }

  private isMending(): boolean {
    const { world, explorer } = this.pilot;
    const isEarly = this.wentHomeAt !== null && world.tick - this.wentHomeAt < MENDING_TIMEOUT;
    return isEarly && explorer.health < explorer.fullHealth;
  }

  private approach(room: Room): Input {
    const { world, explorer, navigator, hands } = this.pilot;
    const { suit } = explorer;
    const entrance = entranceOf(room);
    const hasBell = 'type' in entrance;
    // A solution that begins with an errand starts from wherever the pilot is.
    const startsHere = room.solution.at(0)?.does === 'travel' && !this.needsReset;
    const isAtEntrance = hasBell
      ? distance(explorer, entrance) < ARRIVED_WITHIN
      : isInside(room, explorer) && room.solution.length > 0;
    const hasArrived = startsHere || isAtEntrance;
    const { hauler } = this.pilot;
    if (hauler.isHauling) return hauler.hasCore && isAtEntrance ? this.begin(room) : hauler.bring(entrance);
    if (companionStateOf(world, explorer) === 'posted' || partnerOf(world, explorer)?.suit.companion)
      return press(navigator.hover(), hands.tap(ACTION.call));
    if (suit.carrying !== 0) return press(navigator.hover(), hands.tap(ACTION.grab));
    // Empty the pockets that the solution needs. The line above then drops what is taken out.
    const needed = room.solution.filter(({ does }) => does === 'pocket').length;
    const slot = suit.pockets.findIndex((thing) => thing !== null) + 1;
    if (slot > 0 && suit.pockets.filter((thing) => thing === null).length < needed)
      return { ...press(navigator.hover(), hands.tap(ACTION.pocket)), slot };
    if (this.isMending()) return press(navigator.hover());
    if (hasArrived && this.wentHomeAt === null && explorer.health < FIT_TO_START * explorer.fullHealth)
      return this.goHomeToMend();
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
    return this.begin(room);
  }

  /** Rings the bell first, if the room needs putting back. */
  private begin(room: Room): Input {
    const { world, explorer, navigator, hands } = this.pilot;
    const entrance = entranceOf(room);
    if (
      this.needsReset &&
      'type' in entrance &&
      !(explorer.suit.pressed & ACTION.use && bellInReach(world, explorer))
    )
      return press(navigator.flyTo(entrance, true), hands.tap(ACTION.use));
    this.moves = [...room.solution];
    this.movedOnAt = world.tick;
    this.rescuedAt = explorer.suit.rescuedAt;
    return press(navigator.hover());
  }
}
