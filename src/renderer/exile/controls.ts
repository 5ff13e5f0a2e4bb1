import { NO_INPUT, quantise, type Input } from '../../game/core/input.ts';
import { distance, type Point } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import { WEAPONS, type WeaponName } from '../../game/exile/rules/weapons/ammo.ts';
import { ACTION, ACTIONS, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { Seat } from '../input/seat.ts';
import type { Needs } from '../play/services.ts';
import { assistedAim, isAimedAtFoe } from './aim-assist.ts';
import type { ExileView } from './exile-view.ts';
import { markWheel, pointAt, weaponWheel, type Wheel } from './hud/wheel.ts';

const WHEEL_OPENS_AFTER = toTicks(0.25);
/** The aim stick's dead zone, so that the stick does not flick the aim as it springs back. */
const AIM_DEAD_ZONE = 0.35;
/** CSS pixels that the mouse must move before it controls the wheel menu. */
const WHEEL_MOUSE_THRESHOLD = 24;
const CENTRED: Point = { x: 0, y: 0 };

type WheelButton = 'weapons' | 'marks';

/** Turns device state into the explorer's input. */
export class ExileControls {
  wheel: Wheel | null = null;
  private holding: { button: WheelButton; ticks: number; pointer: Point | null } | null = null;
  /** The current weapon and the previous one. */
  private weapons: (WeaponName | null)[] = [];

  private readonly seat: Seat<'exile'>;

  constructor(
    private readonly services: Needs<'devices' | 'preferences' | 'seating'>,
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
    private readonly view: ExileView,
  ) {
    this.seat = new Seat(services.seating, services.preferences, 'exile');
  }

  /** Null while a wheel is open. */
  read(): Input | null {
    const { seat, view, world, explorer } = this;
    const { devices, preferences } = this.services;
    seat.read();
    if (explorer.suit.weapon !== this.weapons[0])
      this.weapons = [explorer.suit.weapon, this.weapons[0] ?? null];
    const chosen = this.readWheelButtons();
    if (this.wheel) return null;

    const isStickPanning = seat.isHeld('look');
    const move = seat.direction('move');
    const aim = isStickPanning ? CENTRED : this.aim();
    // Scale the larger component to 1, for the best angular precision in two bytes.
    const reach = Math.max(Math.abs(aim.x), Math.abs(aim.y), Number.EPSILON);
    view.panning = seat.direction(isStickPanning ? 'aim' : 'pan');
    if (seat.isPressed('grab')) view.noteGrab();
    view.isScanHeld = seat.isHeld('scan');
    view.pointer = devices.pointer;
    view.gaze.isAiming = aim !== CENTRED;
    const autoFire = preferences.settings.autoFire && isAimedAtFoe(world, explorer) ? ACTION.fire : 0;
    return {
      ...NO_INPUT,
      moveX: quantise(move.x),
      moveY: quantise(move.y),
      aimX: quantise(aim.x / reach),
      aimY: quantise(aim.y / reach),
      weapon: this.weaponPressed(),
      ...chosen,
      held: seat.bitsOf(ACTIONS) | autoFire | (chosen.held ?? 0),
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
    const steered = this.seat.direction('aim');
    if (distance(steered, CENTRED) <= AIM_DEAD_ZONE)
      return devices.pointer ? this.view.directionTo(devices.pointer) : CENTRED;
    // An idle mouse must not take over the aim when an aim key is released.
    devices.pointer = null;
    return assistedAim(this.world, this.explorer, steered, preferences.settings.aimAssist);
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
    const { seat } = this;
    const { pointer } = this.services.devices;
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
    const { pointer } = this.services.devices;
    const tilted = [this.seat.direction('aim'), this.seat.direction('move')].find(
      (stick) => distance(stick, CENTRED) > 2 * AIM_DEAD_ZONE,
    );
    if (tilted) pointAt(wheel, tilted);
    else if (pointer && distance(pointer, pointerAtStart ?? CENTRED) > WHEEL_MOUSE_THRESHOLD) {
      pointAt(wheel, { x: pointer.x - window.innerWidth / 2, y: pointer.y - window.innerHeight / 2 });
    }
  }
}
