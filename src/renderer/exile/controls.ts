import { NO_INPUT, quantise, type Input } from '../../game/core/input.ts';
import { distance, type Point } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import { WEAPONS, type WeaponName } from '../../game/exile/rules/weapons/ammo.ts';
import { ACTION, BUTTONS, partnerOf, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { ownSettings } from '../../shared/settings.ts';
import { Seat } from '../input/seat.ts';
import { pageHeight, pageWidth } from '../platform/page-turn.ts';
import type { Needs } from '../play/services.ts';
import { assistedAim, isAimedAtFoe } from './aim-assist.ts';
import type { ExileView } from './exile-view.ts';
import { markWheel, pointAt, weaponWheel, type Wheel } from './hud/wheel.ts';

const WHEEL_OPENS_AFTER = toTicks(0.25);
/** The aim stick's dead zone, so that the stick does not flick the aim as it springs back. */
const AIM_DEAD_ZONE = 0.35;
/** CSS pixels that the mouse must move before it controls the wheel menu. */
const WHEEL_MOUSE_THRESHOLD = 24;
/** The stick's tilt. Less is only for holding a place. */
const TURNS_FROM = 0.6;
const CENTRED: Point = { x: 0, y: 0 };

type WheelButton = 'weapons' | 'marks';

/** Turns device state into the explorer's input. */
export class ExileControls {
  wheel: Wheel | null = null;
  private holding: { button: WheelButton; ticks: number; pointer: Point | null } | null = null;
  /** The current weapon and the previous one. */
  private weapons: (WeaponName | null)[] = [];

  private readonly world: ReadonlyWorld;
  private readonly explorer: ReadonlyExplorer;
  private readonly seat: Seat<'exile'>;

  constructor(
    private readonly services: Needs<'devices' | 'preferences' | 'seating'>,
    readonly view: ExileView,
    private readonly player: number,
  ) {
    this.world = view.world;
    this.explorer = view.explorer;
    this.seat = new Seat(services.seating, services.preferences, 'exile', player);
  }

  /** Null unless this player has the mouse, and is using it. */
  private get pointer(): Point | null {
    const { devices } = this.services;
    return devices.keys.player === this.player ? devices.pointer : null;
  }

  /** Null while a wheel stops the game. With a partner it does not, and the explorer flies on meanwhile. */
  read(): Input | null {
    const { seat, view, world, explorer } = this;
    const { settings } = this.services.preferences;
    const hasPartner = partnerOf(world, explorer) !== undefined;
    seat.read();
    if (explorer.suit.weapon !== this.weapons[0])
      this.weapons = [explorer.suit.weapon, this.weapons[0] ?? null];
    const chosen = this.readWheelButtons();
    if (this.wheel && !hasPartner) return null;

    const isStickPanning = seat.isHeld('look');
    const move = seat.direction('move');
    const aim = isStickPanning || this.wheel ? CENTRED : this.aim();
    view.panning = seat.direction(isStickPanning ? 'aim' : 'pan');
    if (seat.isPressed('grab')) view.noteGrab();
    view.isScanHeld = seat.isHeld('scan');
    view.pointer = this.pointer;
    view.gaze.isAiming = aim !== CENTRED;
    const facing = aim === CENTRED ? this.turnedRound(move) : aim;
    const autoFire =
      ownSettings(settings, this.player).autoFire && isAimedAtFoe(world, explorer) ? ACTION.fire : 0;
    // Scale the larger component to 1, for the best angular precision in two bytes.
    const reach = Math.max(Math.abs(facing.x), Math.abs(facing.y), Number.EPSILON);
    const harm = hasPartner && settings.friendlyFire ? ACTION.harm : 0;
    return {
      ...NO_INPUT,
      moveX: quantise(move.x),
      moveY: quantise(move.y),
      aimX: quantise(facing.x / reach),
      aimY: quantise(facing.y / reach),
      weapon: this.weaponPressed(),
      ...chosen,
      held: seat.bitsOf(BUTTONS) | autoFire | harm | (chosen.held ?? 0),
    };
  }

  /** Closes the wheel without making a choice. */
  closeWheel(): void {
    if (this.holding) this.seat.release(this.holding.button);
    this.holding = null;
    this.wheel = null;
  }

  private aim(): Point {
    const { devices, preferences } = this.services;
    const { pointer } = this;
    const steered = this.seat.direction('aim');
    if (distance(steered, CENTRED) <= AIM_DEAD_ZONE)
      return pointer ? this.view.directionTo(pointer) : CENTRED;
    // An idle mouse must not take over the aim when an aim key is released.
    if (pointer) devices.pointer = null;
    return assistedAim(
      this.world,
      this.explorer,
      steered,
      ownSettings(preferences.settings, this.player).aimAssist,
    );
  }

  /** On a pad whose aim has been idle for a while, the explorer turns to face the way that it flies. */
  private turnedRound(move: Point): Point {
    const { aim, carrying } = this.explorer.suit;
    const isOnPad = this.services.devices.latestOf(this.player).pad !== null;
    const isIdle = this.view.gaze.attention === 0 && carrying === 0 && !this.seat.isHeld('fire');
    return isOnPad && isIdle && Math.abs(move.x) > TURNS_FROM && move.x * aim.x < 0
      ? { x: Math.sign(move.x), y: 0 }
      : CENTRED;
  }

  private weaponPressed(): number {
    const { seat } = this;
    const step = Number(seat.isPressed('next')) - Number(seat.isPressed('previous'));
    if (step !== 0) return this.cycleWeapon(this.explorer.suit.weapon, step);
    return WEAPONS.findIndex((weapon) => seat.isPressed(`weapon-${weapon}`)) + 1;
  }

  private cycleWeapon(weapon: WeaponName | null, step: number): number {
    const owned = WEAPONS.filter((name) => this.explorer.suit.weapons.includes(name));
    const index = owned.findIndex((name) => name === weapon);
    return WEAPONS.indexOf(owned[(index + step + owned.length) % owned.length]) + 1;
  }

  /** The input chosen in this tick, by tapping a wheel button or by releasing it over a choice. */
  private readWheelButtons(): Partial<Input> {
    const { seat, pointer } = this;
    const pressed = (['weapons', 'marks'] as const).find((button) => seat.isPressed(button));
    if (pressed) this.holding ??= { button: pressed, ticks: 0, pointer };
    const { holding, wheel } = this;
    if (!holding) return {};
    if (seat.isHeld(holding.button)) {
      if (++holding.ticks === WHEEL_OPENS_AFTER)
        this.wheel =
          holding.button === 'weapons' ? weaponWheel(this.explorer) : markWheel(this.world, this.explorer);
      if (wheel) this.steer(wheel, holding.pointer);
      return {};
    }
    this.closeWheel();
    if (wheel) return wheel.choices[wheel.selected].input;
    if (holding.button === 'marks') return { held: ACTION.teleport };
    const [current, last] = this.weapons;
    return { weapon: last ? WEAPONS.indexOf(last) + 1 : this.cycleWeapon(current, 1) };
  }

  private steer(wheel: Wheel, pointerAtStart: Point | null): void {
    const { pointer, seat } = this;
    const hasPartner = partnerOf(this.world, this.explorer) !== undefined;
    const sticks = [seat.direction('aim'), ...(hasPartner ? [] : [seat.direction('move')])];
    const tilted = sticks.find((stick) => distance(stick, CENTRED) > 2 * AIM_DEAD_ZONE);
    if (tilted) pointAt(wheel, tilted);
    else if (pointer && distance(pointer, pointerAtStart ?? CENTRED) > WHEEL_MOUSE_THRESHOLD) {
      // One of two wheels is not at the middle of the window, so the mouse steers from where it was.
      const middle =
        hasPartner && pointerAtStart ? pointerAtStart : { x: pageWidth() / 2, y: pageHeight() / 2 };
      pointAt(wheel, { x: pointer.x - middle.x, y: pointer.y - middle.y });
    }
  }
}
