/** Carries out one move of a solution, a tick at a time. */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import { distance, magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import type { Move } from '../rules/content.ts';
import { grabbable } from '../rules/explorer/carrying.ts';
import { costOfShot } from '../rules/explorer/explorer.ts';
import { endsOf } from '../rules/things/damage.ts';
import type { Thing } from '../rules/things/thing.ts';
import { AMMO, WEAPONS, type WeaponName } from '../rules/weapons/ammo.ts';
import { ACTION, playerOf, thingBy, type ExileWorld } from '../rules/world.ts';
import { aimShot, aimThrow, findVantage, type Target } from './aiming.ts';
import { thingCalled } from '../rules/conditions.ts';
import type { Navigator } from './navigator.ts';

/** In tiles and tiles/s: how near and how still counts as being in place. */
const IN_PLACE = 0.35;
const STEADY = 0.8;
/** Tiles from a plate's centre to the suit's, just before it touches. */
const LANDING_HEIGHT = 0.55;
/** A search for an aim is dear, so a failed one is not repeated at once. */
const RETRY_AFTER = toTicks(0.2);
/** Tiles by which the companion's line may miss its target. */
const POSTED_WITHIN = 0.45;
/** The load swings round to the aim before it is thrown. */
const AIM_SETTLED = 0.05;
/** Aiming down holds a load in line with the suit, so that it goes where the suit goes. */
const DOWN: Point = { x: 0, y: 1 };

export function press(stick: Point, held = 0, aim: Point = { x: 0, y: 0 }, weapon?: WeaponName): Input {
  return {
    ...NO_INPUT,
    moveX: quantise(stick.x),
    moveY: quantise(stick.y),
    aimX: quantise(aim.x),
    aimY: quantise(aim.y),
    held,
    weapon: weapon === undefined ? 0 : WEAPONS.indexOf(weapon) + 1,
  };
}

export class Hands {
  private nextTryAt = 0;
  private vantage: { move: Move; place: Point | null } | null = null;

  constructor(
    private readonly world: ExileWorld,
    private readonly navigator: Navigator,
  ) {}

  perform(move: Move): Input {
    const input = this.inputFor(move);
    return move.boost ? { ...input, held: input.held | ACTION.boost } : input;
  }

  private inputFor(move: Move): Input {
    const target = this.locate(move);
    const { navigator } = this;
    const stay = (): Point => (move.from ? navigator.flyTo(move.from, true) : navigator.hover());
    if (move.does === 'teleport') return press(navigator.hover(), this.tap(ACTION.teleport));
    if (move.does === 'unpocket') return this.unpocket(move, stay());
    if (move.does === 'recall')
      return press(stay(), this.world.explorer.companion === 'posted' ? this.tap(ACTION.call) : 0);
    if (move.does === 'wait' || !target)
      return press(stay(), 0, this.world.explorer.carrying === 0 ? undefined : DOWN);
    switch (move.does) {
      case 'fly':
        return press(this.approach(target), 0, this.world.explorer.carrying === 0 ? undefined : DOWN);
      case 'remember':
        return press(navigator.flyTo(target, true), this.isAt(target) ? this.tap(ACTION.remember) : 0);
      case 'grab':
      case 'pocket':
        return this.fetch(move, target);
      case 'drop':
        return this.drop(target);
      case 'throw':
        return this.throwAt(move, target);
      case 'send':
        return this.send(move, target);
      case 'shoot':
        return this.shoot(move, target);
    }
  }

  private locate({ target }: Move): Target | null {
    if (typeof target !== 'string') return target && { ...target, thing: null };
    const thing = thingCalled(this.world, target);
    if (!thing) return null;
    const ends = endsOf(this.world, thing);
    if (!ends) return { x: thing.x, y: thing.y, thing };
    return { x: (ends[0].x + ends[1].x) / 2, y: (ends[0].y + ends[1].y) / 2, thing: null };
  }

  /** A press counts only after a release. */
  tap(action: number): number {
    return this.world.explorer.held & action ? 0 : action;
  }

  private isAt(place: Point): boolean {
    const player = playerOf(this.world);
    return distance(player, place) < IN_PLACE && magnitude(player.vx, player.vy) < STEADY;
  }

  /** A plate feels only what the jets do not carry, so it is landed on. */
  private approach(target: Target): Point {
    if (target.thing?.type !== 'plate') return this.navigator.flyTo(target, true);
    const above = { x: target.x, y: target.y - LANDING_HEIGHT };
    const stick = this.navigator.flyTo(above, true);
    return this.isAt(above) ? { x: 0, y: 0 } : stick;
  }

  private fetch(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const load = thingBy(world, world.explorer.carrying);
    const action = move.does === 'pocket' ? ACTION.pocket : ACTION.grab;
    if (load) return press(navigator.hover(), this.tap(load === target.thing ? action : ACTION.grab));
    const above = { x: target.x, y: target.y - (target.thing?.halfHeight ?? 0) - playerOf(world).halfHeight };
    const isTowering = world.content.terrain.isRockAt(above.x, above.y);
    const stick = navigator.flyTo(move.from ?? (isTowering ? target : above), true);
    return press(stick, grabbable(world, move.does === 'pocket') === target.thing ? this.tap(action) : 0);
  }

  private unpocket({ target }: Move, stick: Point): Input {
    const { pockets, carrying } = this.world.explorer;
    const slot = pockets.findIndex((thing) => thing?.id === target) + 1;
    if (carrying !== 0) return press(stick, this.tap(ACTION.grab));
    return { ...press(stick, slot === 0 ? 0 : this.tap(ACTION.pocket), DOWN), slot };
  }

  /** A companion that has stopped in the wrong place is called back, and sent again. */
  private send(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const { companion, post } = world.explorer;
    const player = playerOf(world);
    const stick = move.from ? navigator.flyTo(move.from, true) : navigator.hover();
    const gap = distance(player, target);
    const aim = { x: (target.x - player.x) / gap, y: (target.y - player.y) / gap };
    const miss = nearestApproach(
      player.x - target.x,
      player.y - target.y,
      post.x - player.x,
      post.y - player.y,
    );
    const isAstray = companion === 'posted' && miss > POSTED_WITHIN;
    const isReady = companion === 'following' && this.isAt(move.from ?? player);
    if (world.tick < this.nextTryAt || !(isAstray || isReady)) return press(stick);
    this.nextTryAt = world.tick + RETRY_AFTER;
    return press(stick, this.tap(ACTION.call), aim);
  }

  private drop(place: Point): Input {
    const isReady = this.world.explorer.carrying !== 0 && this.isAt(place);
    const aside = { x: place.x, y: place.y - 1.5 };
    const isDropped =
      this.world.explorer.carrying === 0 && !this.world.content.terrain.isRockAt(aside.x, aside.y);
    const stick = this.navigator.flyTo(isDropped ? aside : place, true);
    return press(stick, isReady ? this.tap(ACTION.grab) : 0, DOWN);
  }

  private throwAt(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const stick = move.from ? navigator.flyTo(move.from, true) : navigator.hover();
    const load = thingBy(world, world.explorer.carrying);
    if (!load || !this.isAt(move.from ?? playerOf(world))) return press(stick);
    const aim = aimThrow(world, load, target);
    if (!aim) return press(stick);
    const isSettled = distance(aim, world.explorer.aim) < AIM_SETTLED && magnitude(load.vx, load.vy) < STEADY;
    return press(stick, isSettled ? this.tap(ACTION.fire) : 0, aim);
  }

  private shoot(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const anchor = this.anchor();
    if (anchor) return press(navigator.flyTo(anchor, true));
    const place = move.from ?? this.vantageFor(move, target);
    const stick = place ? navigator.flyTo(place, true) : navigator.hover();
    if (world.explorer.carrying !== 0) return press(stick, this.tap(ACTION.grab));
    const isPlaced = !move.from || distance(playerOf(world), move.from) < 2 * IN_PLACE;
    const aim =
      isPlaced && this.isReadyToFire(move.weapon, target.thing) ? this.tryAim(move.weapon, target) : null;
    if (!aim) return press(stick, 0, undefined, move.weapon);
    this.nextTryAt = world.tick + toTicks(move.patience);
    return press(stick, ACTION.fire, aim, move.weapon);
  }

  /** The fixed place that the tether is hauling the suit to. The jets must not fight it. */
  private anchor(): Point | undefined {
    const { things, explorer } = this.world;
    return things.find(
      ({ type, joint }) => type === 'line' && joint?.from === 0 && joint.to === explorer.serial,
    );
  }

  isReadyToFire(weapon: WeaponName, target: Thing | null): boolean {
    const { explorer, things, tick } = this.world;
    // A second shot would turn a switch back, and a second bomb is wasted.
    const waitsForResult =
      target?.type === 'switch' || AMMO[weapon].onContact === 'bounce' || weapon === 'mine';
    if (waitsForResult && things.some((thing) => thing.shot?.owner === explorer.serial)) return false;
    return tick >= this.nextTryAt && explorer.reload <= 1 && explorer.charge >= costOfShot(explorer, weapon);
  }

  tryAim(weapon: WeaponName, target: Target): Point | null {
    const aim = aimShot(this.world, weapon, target);
    if (!aim) this.nextTryAt = this.world.tick + RETRY_AFTER;
    return aim;
  }

  canReach(thing: Thing, weapon: WeaponName): boolean {
    return findVantage(this.world, weapon, { x: thing.x, y: thing.y, thing }) !== null;
  }

  private vantageFor(move: Move, target: Target): Point | null {
    if (this.vantage?.move !== move)
      this.vantage = { move, place: findVantage(this.world, move.weapon, target) };
    return this.vantage.place;
  }
}
