/** Executes one move of a solution, one tick at a time. */
import { NO_INPUT, quantise, type Input } from '../../core/input.ts';
import { distance, magnitude, nearestApproach, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { thingById } from '../rules/conditions.ts';
import type { Move } from '../rules/content.ts';
import { grabbable, loadOf } from '../rules/explorer/carrying.ts';
import { costOfShot } from '../rules/explorer/explorer.ts';
import { offerInReach, rewardOf } from '../rules/explorer/offers.ts';
import { PARTNER_SLOT } from '../rules/explorer/teleport.ts';
import { companionStateOf } from '../rules/life/companion.ts';
import { hasFullHands, mountOf } from '../rules/life/riding.ts';
import { tiesOf } from '../rules/things/joints.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../rules/things/thing.ts';
import { AMMO, WEAPONS, type WeaponName } from '../rules/weapons/ammo.ts';
import { ACTION, thingBy, type ReadonlyWorld } from '../rules/world.ts';
import { aimShot, aimThrow, findFiringSpot, wildlifeInTheWay, type Target } from './aiming.ts';
import type { Navigator } from './navigator.ts';

/** The tolerances for being in position: distance in tiles, and speed in tiles/s. */
const IN_PLACE = 0.35;
const STEADY = 0.8;
/** Tiles from a plate's centre to the suit's, just before it touches. */
const LANDING_HEIGHT = 0.55;
/** In tiles. A mount is heavy, and needs room to stop. */
const MOUNT_SLOWS_WITHIN = 3.5;
/** In tiles: racks this close together serve one puzzle. */
const RACKS_WITHIN = 8;
/** The aim search is slow, so a failed one has a cooldown. */
const RETRY_AFTER = toTicks(0.2);
/** How many tries to aim may fail in a row before it clears the way. */
const PATIENT_TRIES = 50;
/** Tiles by which the companion's line may miss its target. */
const POSTED_WITHIN = 0.45;
/** The aim tolerance for a throw: the load must first swing round to the aim direction. */
const AIM_SETTLED = 0.05;
/** Aiming down keeps a load in line with the suit, so that it fits wherever the suit does. */
export const DOWN: Point = { x: 0, y: 1 };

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
  private blockedTries = 0;
  private firingSpot: { move: Move; place: Point | null } | null = null;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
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
    if (move.does === 'meet') return this.goToPartner();
    if (move.does === 'unpocket') return this.unpocket(move, stay());
    if (move.does === 'recall')
      return press(
        stay(),
        companionStateOf(this.world, this.explorer) === 'posted' ? this.tap(ACTION.call) : 0,
      );
    if (move.does === 'wait' || !target)
      return press(stay(), 0, this.explorer.suit.carrying === 0 ? undefined : DOWN);
    switch (move.does) {
      case 'fly':
      case 'travel':
        return press(this.approach(target), 0, this.explorer.suit.carrying === 0 ? undefined : DOWN);
      case 'push':
        return press(this.straightAt(target), 0, this.explorer.suit.carrying === 0 ? undefined : DOWN);
      case 'remember':
        return press(navigator.flyTo(target, true), this.isAt(target) ? this.tap(ACTION.remember) : 0);
      case 'grab':
      case 'pocket':
        return this.fetch(move, target);
      case 'take':
        return this.take(target);
      case 'drop':
        return this.drop(target);
      case 'throw':
        return this.throwAt(move, target);
      case 'send':
        return this.send(move, target);
      case 'bait':
      case 'pelt':
      case 'ambush':
        return press(stay());
      case 'shoot':
        return this.shoot(move, target);
    }
  }

  private locate({ target }: Move): Target | null {
    if (typeof target !== 'string') return target && { ...target, thing: null };
    const thing = thingById(this.world, target);
    if (!thing) return null;
    const ends = tiesOf(this.world, thing);
    if (!ends) return { x: thing.x, y: thing.y, thing };
    return { x: (ends[0].x + ends[1].x) / 2, y: (ends[0].y + ends[1].y) / 2, thing: null };
  }

  /** A press registers only after a release, so this releases the action if it is held. */
  tap(action: number): number {
    return this.explorer.suit.held & action ? 0 : action;
  }

  /** It empties its hands first. */
  goToPartner(): Input {
    const action = this.explorer.suit.carrying === 0 ? ACTION.teleport : ACTION.grab;
    return { ...press(this.navigator.hover(), this.tap(action)), slot: PARTNER_SLOT };
  }

  private isAt(place: Point): boolean {
    const { explorer } = this;
    return distance(explorer, place) < IN_PLACE && magnitude(explorer.vx, explorer.vy) < STEADY;
  }

  /** For shoving whatever is in the way, and for a mount, which goes at the speed that the stick asks for. */
  private straightAt({ x, y }: Point, slowsWithin = 1): Point {
    const gap = Math.max(slowsWithin, distance(this.explorer, { x, y }));
    return { x: (x - this.explorer.x) / gap, y: (y - this.explorer.y) / gap };
  }

  /** A plate measures only weight that the jets are not supporting, so the pilot lands on it. */
  private approach(target: Target): Point {
    if (mountOf(this.world, this.explorer)) return this.straightAt(target, MOUNT_SLOWS_WITHIN);
    if (!target.thing?.plate) return this.navigator.flyTo(target, true);
    const above = { x: target.x, y: target.y - LANDING_HEIGHT };
    const stick = this.navigator.flyTo(above, true);
    return this.isAt(above) ? { x: 0, y: 0 } : stick;
  }

  private fetch(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const load = loadOf(world, this.explorer);
    const action = move.does === 'pocket' ? ACTION.pocket : ACTION.grab;
    if (load) return press(navigator.hover(), this.tap(load === target.thing ? action : ACTION.grab));
    const above = { x: target.x, y: target.y - (target.thing?.halfHeight ?? 0) - this.explorer.halfHeight };
    const isRockAbove = world.content.terrain.isRockAt(above.x, above.y);
    const stick = navigator.flyTo(move.from ?? (isRockAbove ? target : above), true);
    return press(
      stick,
      grabbable(world, this.explorer, move.does === 'pocket') === target.thing ? this.tap(action) : 0,
    );
  }

  /** A weapon from a rack replaces the one in hand, so it holds one that no rack nearby gives. */
  private take(target: Target): Input {
    const { world, explorer } = this;
    const needed = world.things.flatMap((thing) =>
      thing.type === 'rack' && distance(thing, target) < RACKS_WITHIN ? rewardOf(world, thing) : [],
    );
    const spare = explorer.suit.weapons.slice(1).find((weapon) => !needed.includes(weapon));
    const isInReach = offerInReach(world, explorer) === target.thing;
    const aim = explorer.suit.carrying === 0 ? undefined : DOWN;
    return press(this.navigator.flyTo(target, true), isInReach ? this.tap(ACTION.use) : 0, aim, spare);
  }

  private unpocket({ target }: Move, stick: Point): Input {
    const { pockets, carrying } = this.explorer.suit;
    const slot = pockets.findIndex((thing) => thing?.id === target) + 1;
    if (carrying !== 0) return press(stick, this.tap(ACTION.grab));
    return { ...press(stick, slot === 0 ? 0 : this.tap(ACTION.pocket), DOWN), slot };
  }

  /** A companion that has stopped in the wrong place is called back, and sent again. */
  private send(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const { explorer } = this;
    const companion = thingBy(world, explorer.suit.companion)?.companion;
    const post = companion?.post ?? explorer;
    const stick = move.from ? navigator.flyTo(move.from, true) : navigator.hover();
    const gap = distance(explorer, target);
    const aim = { x: (target.x - explorer.x) / gap, y: (target.y - explorer.y) / gap };
    const miss = nearestApproach(
      explorer.x - target.x,
      explorer.y - target.y,
      post.x - explorer.x,
      post.y - explorer.y,
    );
    const isMisplaced = companion?.post && miss > POSTED_WITHIN;
    const isReady = companion?.post === null && this.isAt(move.from ?? explorer);
    if (world.tick < this.nextTryAt || !(isMisplaced || isReady)) return press(stick);
    this.nextTryAt = world.tick + RETRY_AFTER;
    return press(stick, this.tap(ACTION.call), aim);
  }

  private drop(place: Point): Input {
    const isReady = this.explorer.suit.carrying !== 0 && this.isAt(place);
    const aside = { x: place.x, y: place.y - 1.5 };
    const isDropped =
      this.explorer.suit.carrying === 0 && !this.world.content.terrain.isRockAt(aside.x, aside.y);
    const stick = this.navigator.flyTo(isDropped ? aside : place, true);
    return press(stick, isReady ? this.tap(ACTION.grab) : 0, DOWN);
  }

  private throwAt(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const stick = move.from ? navigator.flyTo(move.from, true) : navigator.hover();
    const load = loadOf(world, this.explorer);
    if (!load || !this.isAt(move.from ?? this.explorer)) return press(stick);
    const aim = aimThrow(world, this.explorer, load, target);
    if (!aim) return press(stick);
    const isSettled =
      distance(aim, this.explorer.suit.aim) < AIM_SETTLED && magnitude(load.vx, load.vy) < STEADY;
    return press(stick, isSettled ? this.tap(ACTION.fire) : 0, aim);
  }

  private shoot(move: Move, target: Target): Input {
    const { world, navigator } = this;
    const anchor = this.anchor();
    if (anchor) return press(navigator.flyTo(anchor, true));
    const place = mountOf(world, this.explorer) ? null : (move.from ?? this.firingSpotFor(move, target));
    const stick = place ? navigator.flyTo(place, true) : navigator.hover();
    if (hasFullHands(world, this.explorer)) return press(stick, this.tap(ACTION.grab));
    const isPlaced = !move.from || distance(this.explorer, move.from) < 2 * IN_PLACE;
    if (!isPlaced || !this.isReadyToFire(move.weapon, target.thing))
      return press(stick, 0, undefined, move.weapon);
    const aim = this.tryAim(move.weapon, target);
    if (!aim) return this.shoo(stick, move, target);
    this.blockedTries = 0;
    this.nextTryAt = world.tick + toTicks(move.patience);
    return press(stick, ACTION.fire, aim, move.weapon);
  }

  /** With no clear shot for a while, it fires at any wild creature that is in the way. */
  private shoo(stick: Point, move: Move, target: Target): Input {
    const { world, explorer } = this;
    const thing = ++this.blockedTries > PATIENT_TRIES ? wildlifeInTheWay(world, explorer, target) : undefined;
    const aim = thing && aimShot(world, explorer, 'blaster', { x: thing.x, y: thing.y, thing });
    return aim ? press(stick, ACTION.fire, aim, 'blaster') : press(stick, 0, undefined, move.weapon);
  }

  /** The fixed point that the tether is pulling the suit to. The jets must not work against it. */
  private anchor(): Point | undefined {
    const { world, explorer } = this;
    return world.things.find(
      ({ type, joint }) => type === 'line' && joint?.from === 0 && joint.to === explorer.serial,
    );
  }

  isReadyToFire(weapon: WeaponName, target: ReadonlyThing | null): boolean {
    const { explorer } = this;
    const { things, tick } = this.world;
    // A second shot would toggle a switch back, and a second bomb is wasted.
    const waitsForResult = target?.lever || ['bounce', 'stick'].includes(AMMO[weapon].onContact);
    if (waitsForResult && things.some((thing) => thing.shot?.owner === explorer.serial)) return false;
    return (
      tick >= this.nextTryAt &&
      explorer.suit.reload <= 1 &&
      explorer.suit.charge >= costOfShot(explorer, weapon)
    );
  }

  tryAim(weapon: WeaponName, target: Target): Point | null {
    const aim = aimShot(this.world, this.explorer, weapon, target);
    if (!aim) this.nextTryAt = this.world.tick + RETRY_AFTER;
    return aim;
  }

  canReach(thing: ReadonlyThing, weapon: WeaponName): boolean {
    return findFiringSpot(this.world, this.explorer, weapon, { x: thing.x, y: thing.y, thing }) !== null;
  }

  private firingSpotFor(move: Move, target: Target): Point | null {
    if (this.firingSpot?.move !== move)
      this.firingSpot = { move, place: findFiringSpot(this.world, this.explorer, move.weapon, target) };
    return this.firingSpot.place;
  }
}
