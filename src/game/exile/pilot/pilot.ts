/**
 * A bot that solves the cave's puzzles in order, and then flies to the exit. In any other room with a solution it
 * follows that, inferring its progress from the world. Elsewhere it shoots a blocking door's switch, or else the door.
 */
import { isInside } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { distance, magnitude, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { exitOf, MAIN_ROUTE, targetsOf, type Move, type Room } from '../rules/content.ts';
import { hasTrait, kindOf } from '../rules/kinds/kinds.ts';
import { isAsleep } from '../rules/minds/mind.ts';
import { isFixture, isLoose, type ReadonlyExplorer, type ReadonlyThing } from '../rules/things/thing.ts';
import { AMMO, type WeaponName } from '../rules/weapons/ammo.ts';
import { isOn } from '../rules/wiring.ts';
import { ACTION, partnerOf, type ReadonlyWorld } from '../rules/world.ts';
import { bossInFight } from '../rules/bosses/boss.ts';
import { awaitsRevival } from '../rules/explorer/teamwork.ts';
import { allHold } from '../rules/conditions.ts';
import { isHeldByScene } from '../rules/scenes/scene.ts';
import { Fighter } from './fighter.ts';
import { DOWN, Hands, press } from './hands.ts';
import { Hauler } from './hauler.ts';
import { LOOK_AHEAD, Navigator } from './navigator.ts';
import { nextPuzzle, Route, type RoutePilot } from './route.ts';
import { describeMove, describeSetback, unmet } from './setback.ts';
import { Wayfinder } from './wayfinder.ts';

/** The timeout for a move. After it, the pilot replans from the world's state. */
const MOVE_TIMEOUT = toTicks(25);
const STUCK_AFTER = toTicks(3);
/** Tiles. */
const THREAT_RANGE = 9;
const FIND_RANGE = 7;
const WAYPOINT_RANGE = 16;
/** It does not wait at a waypoint while it is being hurt. */
const MENDS_WITHIN = toTicks(0.5);
/** Tiles/s. A thing that moves faster will get out of the way by itself. */
const PASSING_SPEED = 0.5;

export function shooting(thing: ReadonlyThing, weapon: WeaponName, until: Move['until']): Move {
  return {
    players: [0],
    does: 'shoot',
    target: thing.id,
    using: null,
    from: null,
    weapon,
    boost: false,
    patience: 0,
    until,
  };
}

/** It boosts while travelling only with more fuel than this, so that it arrives with some left. */
const FUEL_RESERVE = 0.6;

export class Pilot implements RoutePilot {
  readonly route: Route;
  readonly navigator: Navigator;
  readonly wayfinder: Wayfinder;
  readonly hands: Hands;
  readonly fighter: Fighter;
  readonly hauler: Hauler = new Hauler(this);
  /** A description of the last failure. The pilot retries after each one. */
  setback: string | null = null;
  private readonly solved = new Set<Room>();
  private readonly calledAt = new Set<string>();
  /** The remaining moves for the current room or obstacle. */
  private moves: Move[] = [];
  private movedOnAt = 0;
  private room: Room | null = null;
  private rescuedAt = -Infinity;
  private lastPlace: Point & { tick: number } = { x: 0, y: 0, tick: 0 };

  /** `late` is the reaction delay, in ticks. `choose` returns the puzzle to solve next. */
  constructor(
    readonly world: ReadonlyWorld,
    readonly explorer: ReadonlyExplorer,
    late = 0,
    choose: () => Room | undefined = () => nextPuzzle(world, MAIN_ROUTE),
  ) {
    this.navigator = new Navigator(world, explorer, late);
    this.wayfinder = new Wayfinder(world, explorer);
    this.hands = new Hands(world, explorer, this.navigator);
    this.fighter = new Fighter(world, explorer, this.navigator, this.hands, late);
    this.route = new Route(this, choose);
  }

  nextInput(): Input {
    if (isHeldByScene(this.world, this.explorer)) return press({ x: 0, y: 0 }, this.hands.tap(ACTION.use));
    const aid = this.helpPartner();
    if (aid) return aid;
    const onRoute = this.route.nextInput();
    if (onRoute) return onRoute;
    const exit = this.hauler.isHauling && exitOf(this.world.content);
    if (exit) return this.hauler.bring(exit);
    this.dropFinishedMoves();
    if (this.moves.length === 0) this.startRoom();
    return this.moves.length > 0 ? this.hands.perform(this.moves[0]) : this.travel();
  }

  /** It goes to a partner who is down, unless it is at work on a puzzle or has a load. */
  helpPartner(): Input | null {
    const { world, explorer, navigator, hands } = this;
    const partner = partnerOf(world, explorer);
    const isBusy = explorer.suit.carrying !== 0 || (this.route.move && !bossInFight(world, explorer));
    if (!partner || !awaitsRevival(world, partner) || isBusy) return null;
    if (distance(explorer, partner) > FIND_RANGE) return hands.goToPartner();
    return press(navigator.flyTo({ x: partner.x, y: partner.y - 1 }, true));
  }

  noteSetback(doing: string, cause: string): void {
    this.setback = describeSetback(this.world, this.explorer, doing, cause);
  }

  /** Describes why the pilot is making no progress. */
  obstruction(): string {
    const thing = this.navigator.obstacle ?? this.nearest(1, (other) => other.isSolid);
    if (thing) return `${thing.id} is in the way`;
    return this.wayfinder.lengthOfRoute() === 0
      ? 'there is no way there through the rock'
      : 'it makes no headway';
  }

  private dropFinishedMoves(): void {
    const { world } = this;
    while (this.moves.length > 0 && allHold(world, this.moves[0].until, [this.explorer])) {
      this.moves.shift();
      this.movedOnAt = world.tick;
    }
    if (this.moves.length === 0 && this.room) this.solved.add(this.room);
    const wasRescued = this.explorer.suit.rescuedAt !== this.rescuedAt;
    if (wasRescued) this.solved.clear();
    const [move] = this.moves;
    if (move && (wasRescued || world.tick - this.movedOnAt > MOVE_TIMEOUT)) {
      this.noteSetback(
        describeMove(move, this.room),
        wasRescued ? 'its suit failed' : unmet(world, move.until),
      );
      this.moves = [];
    }
    if (this.moves.length === 0) this.room = null;
    this.rescuedAt = this.explorer.suit.rescuedAt;
  }

  private startRoom(): void {
    const { world } = this;
    const isWaiting = (room: Room): boolean =>
      room.solution.length > 0 && room.solved.length === 0 && !this.solved.has(room);
    this.room =
      world.content.rooms.findLast((room) => isWaiting(room) && isInside(room, this.explorer)) ?? null;
    if (!this.room) return;
    const { solution } = this.room;
    this.begin(
      solution.slice(solution.findLastIndex((move) => allHold(world, move.until, [this.explorer])) + 1),
    );
  }

  private begin(moves: Move[]): void {
    this.moves = moves;
    this.movedOnAt = this.world.tick;
  }

  private travel(): Input {
    const { navigator } = this;
    const goal = this.findInSight() ?? this.wayfinder.towardsExit(2 * LOOK_AHEAD);
    const stick = goal ? navigator.flyTo(goal, false) : navigator.hover();
    if (this.explorer.suit.carrying !== 0)
      return press(stick, this.explorer.suit.held & ACTION.grab ? 0 : ACTION.grab);
    const obstacle = navigator.obstacle ?? this.findStuckObstacle();
    if (obstacle) this.begin(this.movesToClear(obstacle));
    return this.defending(stick);
  }

  /** On an expedition it calls at each waypoint that it sees, since a rescue is dear. */
  private waypointToCallAt(): Point | undefined {
    const { world, explorer } = this;
    if (!world.content.expedition) return undefined;
    const isNew = (thing: ReadonlyThing): boolean =>
      thing.type === 'waypoint' && !this.calledAt.has(thing.id);
    const waypoint = this.nearest(WAYPOINT_RANGE, isNew);
    const isMended = explorer.health === explorer.fullHealth || world.tick - explorer.hurtAt < MENDS_WITHIN;
    if (waypoint && distance(waypoint, explorer.suit.home) === 0 && isMended) this.calledAt.add(waypoint.id);
    return waypoint && { x: waypoint.x, y: waypoint.y - 1 };
  }

  travelTo(goal: Point): Input {
    const { navigator } = this;
    const waypoint = this.waypointToCallAt();
    if (waypoint) return press(navigator.flyTo(waypoint, true), 0, DOWN);
    const ahead = this.wayfinder.towards(goal, 2 * LOOK_AHEAD) ?? goal;
    const isFar = distance(this.explorer, goal) > THREAT_RANGE;
    const stick = navigator.flyTo(isFar ? ahead : goal, !isFar);
    // With a load in hand, the trigger would throw it.
    if (this.explorer.suit.carrying !== 0) return press(stick, 0, DOWN);
    const input = this.defending(stick);
    return isFar && this.explorer.suit.jets > FUEL_RESERVE
      ? { ...input, held: input.held | ACTION.boost }
      : input;
  }

  /** Shoots at nearby threats, but not at pests inside a puzzle. */
  defending(stick: Point): Input {
    const { world } = this;
    const isPest = (thing: ReadonlyThing): boolean =>
      hasTrait(thing, 'pest') &&
      !isAsleep(world, thing) &&
      !world.content.puzzles.some((room) => isInside(room, thing));
    const threat = this.nearest(THREAT_RANGE, (thing) => thing.shot?.ammo === 'seeker' || isPest(thing));
    const canFire =
      threat && this.explorer.suit.weapons.includes('blaster') && this.hands.isReadyToFire('blaster', threat);
    const aim = canFire ? this.hands.tryAim('blaster', { x: threat.x, y: threat.y, thing: threat }) : null;
    return aim ? press(stick, ACTION.fire, aim, 'blaster') : press(stick);
  }

  private findInSight(): ReadonlyThing | undefined {
    return this.nearest(FIND_RANGE, (thing) => thing.type === 'find');
  }

  /** The nearest matching thing in line of sight. */
  private nearest(range: number, isWanted: (thing: ReadonlyThing) => boolean): ReadonlyThing | undefined {
    const { explorer } = this;
    const { space } = this.world.scratch;
    return space
      .near(explorer, range)
      .filter((thing) => isWanted(thing) && thing.shot?.side !== 'crew')
      .filter((thing) => space.isClear(explorer, thing, (other) => other !== thing && isFixture(other)))
      .toSorted((a, b) => distance(a, explorer) - distance(b, explorer))
      .at(0);
  }

  private findStuckObstacle(): ReadonlyThing | undefined {
    const { world } = this;
    const { explorer } = this;
    const hasMoved = distance(explorer, this.lastPlace) > 1;
    if (!hasMoved && world.tick - this.lastPlace.tick < STUCK_AFTER) return undefined;
    this.lastPlace = { x: explorer.x, y: explorer.y, tick: world.tick };
    if (hasMoved) return undefined;
    this.noteSetback('on its way to the exit', this.obstruction());
    return this.nearest(0.2, isLoose);
  }

  private movesToClear(obstacle: ReadonlyThing): Move[] {
    const { world } = this;
    const { weapons } = this.explorer.suit;
    if (weapons.length === 0 || (obstacle.door && isOn(world, obstacle.id))) return [];
    if (magnitude(obstacle.vx, obstacle.vy) > PASSING_SPEED) return [];
    const lever = world.things.find((thing) => {
      const spec = world.content.things.get(thing.id);
      return spec?.type === 'switch' && targetsOf(spec).includes(obstacle.id);
    });
    const gentlest = weapons.includes('blaster') ? 'blaster' : weapons[0];
    if (lever && this.hands.canReach(lever, gentlest)) {
      return [shooting(lever, gentlest, [{ is: 'on', thing: obstacle.id }])];
    }
    const yieldsToFire = ['wood', 'ice'].includes(kindOf(obstacle).material) && weapons.includes('flame');
    const force = (weapon: WeaponName): number =>
      Math.max(AMMO[weapon].damage, AMMO[weapon].blast?.damage ?? 0);
    const weapon = yieldsToFire ? 'flame' : weapons.toSorted((a, b) => force(b) - force(a))[0];
    if (isLoose(obstacle) && weapon !== 'flame' && force(weapon) <= obstacle.armour) return [];
    return [shooting(obstacle, weapon, [{ is: 'gone', thing: obstacle.id }])];
  }
}
