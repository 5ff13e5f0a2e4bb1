import type { Source } from './devices.ts';

const SHORTEST_MS = 60;
const LONGEST_MS = 320;

/** `strength` is from 0 to 1. A pad may have no motor, or refuse, and then nothing happens. */
export function rumble(sources: readonly Source[], strength: number): void {
  if (strength <= 0) return;
  for (const { pad } of sources) {
    // The types promise a motor that Firefox and many pads do not have.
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
