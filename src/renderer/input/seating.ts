import type { Devices, Source } from './devices.ts';

/** The second player has a device, or the right-hand part of the keyboard. The first has all that is left. */
export class Seating {
  second: Source | 'shared-keys' | null = null;

  constructor(private readonly devices: Devices) {}

  sourcesOf(player: number): Source[] {
    const { second, devices } = this;
    if (player === 0) return devices.sources.filter((source) => source !== second);
    if (second === 'shared-keys') return [devices.keys];
    return devices.sources.filter((source) => source === second);
  }

  /**
   * Call it whenever play begins or resumes. The second player keeps their device while it is there. If it
   * has gone they get the pad that came last, and after a load, one that the first player is not using.
   */
  seat(players: number): void {
    const { second, devices } = this;
    if (players < 2) this.second = null;
    if (players < 2 || second === 'shared-keys' || (second && devices.sources.includes(second))) return;
    const isReturned = (source: Source): boolean => second !== null && source.serial > second.lostAfter;
    const spare = devices.sources.filter((source) => source !== (devices.latest ?? devices.keys));
    this.second = devices.sources.findLast(isReturned) ?? spare.at(-1) ?? 'shared-keys';
  }
}
