import type { Point } from '../../game/core/maths.ts';

/** Shares of a stick's travel: below the first it is centred, and beyond the second it is at full. */
const DEAD_ZONE = 0.2;
const FULL_TILT = 0.95;
const TRIGGER_POINT = 0.35;

export interface PadReading {
  readonly connected: ReadonlySet<number>;
  readonly buttons: ReadonlySet<string>;
  readonly leftStick: Point;
  readonly rightStick: Point;
}

export const NO_PAD: PadReading = {
  connected: new Set(),
  buttons: new Set(),
  leftStick: { x: 0, y: 0 },
  rightStick: { x: 0, y: 0 },
};

/** The dead zone is round, so that a stick keeps its direction near the centre. */
export function shapeStick(x = 0, y = 0): Point {
  const tilt = Math.hypot(x, y);
  if (!(tilt > DEAD_ZONE)) return { x: 0, y: 0 };
  const scale = Math.min(1, (tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE)) / tilt;
  return { x: x * scale, y: y * scale };
}

function strongest(sticks: readonly Point[]): Point {
  return sticks.reduce(
    (best, stick) => (Math.hypot(stick.x, stick.y) > Math.hypot(best.x, best.y) ? stick : best),
    { x: 0, y: 0 },
  );
}

/** Every pad counts, in whatever slot. */
export function readPads(all: readonly (Gamepad | null)[]): PadReading {
  const pads = all.filter((pad): pad is Gamepad => pad !== null && pad.connected);
  const pressed = pads.flatMap((pad) =>
    pad.buttons.flatMap((button, index) =>
      button.pressed || button.value > TRIGGER_POINT ? [`Pad${index}`] : [],
    ),
  );
  return {
    connected: new Set(pads.map((pad) => pad.index)),
    buttons: new Set(pressed),
    leftStick: strongest(pads.map(({ axes }) => shapeStick(axes[0], axes[1]))),
    rightStick: strongest(pads.map(({ axes }) => shapeStick(axes[2], axes[3]))),
  };
}
