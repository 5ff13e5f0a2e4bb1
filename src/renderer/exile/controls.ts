import { NO_INPUT, quantise, type Input } from '../../game/core/input.ts';
import { distance, type Point } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import { WEAPONS, type WeaponName } from '../../game/exile/rules/weapons/ammo.ts';
import { ACTION, ACTIONS, type ExileWorld } from '../../game/exile/rules/world.ts';
import type { Equipment } from '../app/presenter.ts';
import { Seat } from '../input/seat.ts';
import { assistedAim, isAimedAtFoe } from './aim-assist.ts';
import type { ExileView } from './exile-view.ts';
import { markWheel, pointAt, weaponWheel, type Wheel } from './hud/wheel.ts';

const WHEEL_OPENS_AFTER = toTicks(0.25);
/** A stick must be tilted this far to aim, so that it does not flick the aim as it springs back. */
const AIM_TILT = 0.35;
/** CSS pixels that the mouse must move before it takes over a wheel. */
const WHEEL_NUDGE = 24;
const CENTRED: Point = { x: 0, y: 0 };

type WheelButton = 'weapons' | 'marks';

/** From the devices to the explorer's input. */
export class ExileControls {
  wheel: Wheel | null = null;
  private holding: { button: WheelButton; ticks: number; pointer: Point | null } | null = null;
  /** The weapon in hand, and the one before it. */
  private weapons: (WeaponName | null)[] = [];

  private readonly seat: Seat<'exile'>;

  constructor(
    private readonly equipment: Equipment,
    private readonly world: ExileWorld,
    private readonly view: ExileView,
  ) {
    this.seat = new Seat(equipment.seating, equipment.preferences, 'exile');
  }

  /** Null while a wheel is open. */
  read(): Input | null {
    const { seat, view, world } = this;
    const { devices, preferences } = this.equipment;
    seat.read();
    if (world.explorer.weapon !== this.weapons[0])
      this.weapons = [world.explorer.weapon, this.weapons[0] ?? null];
    const chosen = this.readWheelButtons();
    if (this.wheel) return null;

    const isStickPanning = seat.isHeld('look');
    const move = seat.direction('move');
    const aim = isStickPanning ? CENTRED : this.aim();
    // The longer part is brought to full scale, which gives the finest steps of angle that two bytes allow.
    const reach = Math.max(Math.abs(aim.x), Math.abs(aim.y), Number.EPSILON);
    view.panning = seat.direction(isStickPanning ? 'aim' : 'pan');
    view.pointer = devices.pointer;
    view.gaze.isAiming = aim !== CENTRED;
    const autoFire = preferences.settings.autoFire && isAimedAtFoe(world) ? ACTION.fire : 0;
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

  private aim(): Point {
    const { devices, preferences } = this.equipment;
    const steered = this.seat.direction('aim');
    if (distance(steered, CENTRED) <= AIM_TILT)
      return devices.pointer ? this.view.directionTo(devices.pointer) : CENTRED;
    // A mouse that lies idle must not take the aim back as soon as an aiming key is let go.
    devices.pointer = null;
    return assistedAim(this.world, steered, preferences.settings.aimAssist);
  }

  private weaponPressed(): number {
    const { seat } = this;
    const { explorer } = this.world;
    const step = Number(seat.isPressed('next')) - Number(seat.isPressed('previous'));
    if (step !== 0) return this.weaponBeside(explorer.weapon, step);
    return WEAPONS.findIndex((weapon) => seat.isPressed(`weapon-${weapon}`)) + 1;
  }

  private weaponBeside(weapon: WeaponName | null, step: number): number {
    const owned = WEAPONS.filter((name) => this.world.explorer.weapons.includes(name));
    const index = owned.findIndex((name) => name === weapon);
    return WEAPONS.indexOf(owned[(index + step + owned.length) % owned.length]) + 1;
  }

  /** What a tap or a wheel has chosen in this tick. */
  private readWheelButtons(): Partial<Input> {
    const { seat } = this;
    const { pointer } = this.equipment.devices;
    const pressed = (['weapons', 'marks'] as const).find((button) => seat.isPressed(button));
    if (pressed) this.holding ??= { button: pressed, ticks: 0, pointer };
    const { holding, wheel } = this;
    if (!holding) return {};
    if (seat.isHeld(holding.button)) {
      if (++holding.ticks === WHEEL_OPENS_AFTER)
        this.wheel = (holding.button === 'weapons' ? weaponWheel : markWheel)(this.world);
      if (wheel) this.steer(wheel, holding.pointer);
      return {};
    }
    this.holding = null;
    this.wheel = null;
    if (wheel) return wheel.choices[wheel.selected].input;
    if (holding.button === 'marks') return { held: ACTION.teleport };
    const [current, last] = this.weapons;
    return { weapon: last ? WEAPONS.indexOf(last) + 1 : this.weaponBeside(current, 1) };
  }

  private steer(wheel: Wheel, pointerAtStart: Point | null): void {
    const { pointer } = this.equipment.devices;
    const tilted = [this.seat.direction('aim'), this.seat.direction('move')].find(
      (stick) => distance(stick, CENTRED) > 2 * AIM_TILT,
    );
    if (tilted) pointAt(wheel, tilted);
    else if (pointer && distance(pointer, pointerAtStart ?? CENTRED) > WHEEL_NUDGE) {
      pointAt(wheel, { x: pointer.x - window.innerWidth / 2, y: pointer.y - window.innerHeight / 2 });
    }
  }
}
