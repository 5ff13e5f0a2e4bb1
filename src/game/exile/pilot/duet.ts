/**
 * Two pilots in a cave that needs both. They go through one list of moves, in which each move names who makes it.
 * Meanwhile the other keeps to its last place.
 */
import { NO_INPUT, type Input } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { allHold, holds } from '../rules/conditions.ts';
import { exitOf, type Move, type Room } from '../rules/content.ts';
import { loadOf } from '../rules/explorer/carrying.ts';
import { helperOf } from '../rules/explorer/teamwork.ts';
import { isHeldByScene } from '../rules/scenes/scene.ts';
import { ACTION, isCarried, nearestExplorer, type ReadonlyWorld } from '../rules/world.ts';
import { DOWN, press } from './hands.ts';
import type { Pilot } from './pilot.ts';
import { nextPuzzle } from './route.ts';
import { describeMove, unmet } from './setback.ts';

const MOVE_TIMEOUT = toTicks(30);
/** In tiles. */
const DROPS_WITHIN = 0.3;

export class Duet {
  private room: Room | undefined;
  private moves: Move[] = [];
  private movedOnAt = 0;
  /** They let go of everything, and of each other, before they start on a room. */
  private isLettingGo = false;
  /** For each pilot: the move by which it stays in its place, if it has made one. */
  private stays: (Move | undefined)[] = [];
  /** Those who have met the conditions of the current move. */
  private readonly done = new Set<number>();

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly pilots: readonly Pilot[],
    private readonly route: string,
  ) {}

  /** Call it once a tick, before `inputOf`. */
  advance(): void {
    const { world, pilots } = this;
    const room = nextPuzzle(world, this.route) ?? world.content.rooms[0];
    if (room !== this.room) this.begin(room);
    const move = this.moves.at(0);
    this.isLettingGo &&= pilots.some(({ explorer }) => explorer.suit.carrying !== 0);
    if (!move || this.isLettingGo) return;
    for (const player of move.players)
      if (allHold(world, move.until, [pilots[player].explorer])) this.done.add(player);
    if (move.players.every((player) => this.done.has(player))) return this.finish(move);
    if (world.tick - this.movedOnAt <= MOVE_TIMEOUT) return;
    pilots[0].noteSetback(describeMove(move, room), unmet(world, move.until));
    this.begin(room);
  }

  private begin(room: Room): void {
    this.room = room;
    this.moves = [...room.solution];
    this.stays = [];
    this.isLettingGo = true;
    this.movedOnAt = this.world.tick;
    this.done.clear();
  }

  private finish(move: Move): void {
    for (const player of move.players) {
      const { x, y } = this.pilots[player].explorer;
      const staysPut = move.does === 'fly' || move.does === 'push';
      this.stays[player] = staysPut ? move : { ...move, does: 'wait', from: move.from ?? { x, y } };
    }
    this.moves.shift();
    this.movedOnAt = this.world.tick;
    this.done.clear();
  }

  inputOf(player: number): Input {
    const { world } = this;
    const pilot = this.pilots[player];
    if (isHeldByScene(world, pilot.explorer)) return { ...NO_INPUT, held: pilot.hands.tap(ACTION.use) };
    if (this.isLettingGo)
      return press(
        pilot.navigator.hover(),
        pilot.explorer.suit.carrying === 0 ? 0 : pilot.hands.tap(ACTION.grab),
      );
    const move = this.moves.at(0);
    const exit = exitOf(world.content);
    if (!move && exit && !nextPuzzle(world, this.route))
      return pilot.helpPartner() ?? this.leave(pilot, exit);
    const isItsTurn = move?.players.includes(player) && (!this.done.has(player) || move.does === 'fly');
    // One who is carried or thrown does not fly against that.
    if (isCarried(world, pilot.explorer)) this.stays[player] = undefined;
    const own = isItsTurn ? move : this.stays[player];
    return pilot.helpPartner() ?? (own ? this.perform(pilot, own) : NO_INPUT);
  }

  private leave(pilot: Pilot, exit: Point): Input {
    const { explorer, hands } = pilot;
    const isBehind = nearestExplorer(this.world, exit) !== explorer && !holds(this.world, { is: 'together' });
    return isBehind ? hands.goToPartner() : pilot.travelTo(exit);
  }

  private perform(pilot: Pilot, move: Move): Input {
    const { explorer, hands } = pilot;
    const load = loadOf(this.world, explorer);
    const { does, target } = move;
    if (!load || typeof target !== 'object' || !target) return hands.perform(move);
    if (helperOf(this.world, explorer) && (does === 'fly' || does === 'drop'))
      return this.haul(pilot, move, load, target);
    return load.suit && does === 'throw' ? this.hurl(pilot, move, target) : hands.perform(move);
  }

  /** Two who share a load fly it straight to the place, as one body. */
  private haul({ navigator, hands }: Pilot, { does, boost }: Move, load: Point, to: Point): Input {
    const isThere = does === 'drop' && distance(load, to) < DROPS_WITHIN;
    const stick = navigator.headFor({ x: to.x - load.x, y: to.y - load.y });
    return press(stick, (boost ? ACTION.boost : 0) | (isThere ? hands.tap(ACTION.grab) : 0), DOWN);
  }

  /** A partner is thrown on the run, in passing the move's `from`. */
  private hurl({ explorer, navigator, hands }: Pilot, { from }: Move, to: Point): Input {
    const mark = from ?? explorer;
    const gap = distance(explorer, to);
    const aim = { x: (to.x - explorer.x) / gap, y: (to.y - explorer.y) / gap };
    const stick = navigator.flyTo({ x: to.x, y: mark.y }, false);
    return press(stick, gap <= distance(mark, to) ? hands.tap(ACTION.fire) : 0, aim);
  }
}
