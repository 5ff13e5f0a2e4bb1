import type { Source } from './devices.ts';

const SHORTEST_MS = 60;
const LONGEST_MS = 320;

/** `strength` is from 0 to 1. Does nothing if a pad has no motor or rejects the effect. */
export function rumble(sources: readonly Source[], strength: number): void {
  if (strength <= 0) return;
  for (const { pad } of sources) {
    // The DOM types say that this always exists, but Firefox and many pads lack it.
    const motor: GamepadHapticActuator | undefined = pad?.vibrationActuator;
    motor
      ?.playEffect('dual-rumble', {
        duration: SHORTEST_MS + (LONGEST_MS - SHORTEST_MS) * strength,
        strongMagnitude: strength * strength,
        weakMagnitude: strength,
      })
      .catch(() => {});
  }
}
