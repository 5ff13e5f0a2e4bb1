import type { Settings } from '../../shared/settings.ts';
import { bindingsOf } from './bindings.ts';
import type { Buttons } from './buttons.ts';
import type { Devices, Source } from './devices.ts';

export type SecondSeat = Source | 'shared-keys';

/** The second player has a device, or the right-hand part of the keyboard. The first has all that is left. */
export class Seating {
  second: SecondSeat | null = null;
  /** While the second player makes do with keys: the serial after which a new pad is theirs. */
  private awaitsPadAfter = Infinity;

  constructor(private readonly devices: Pick<Devices, 'sources' | 'keys' | 'latest'>) {}

  sourcesOf(player: number): Source[] {
    const { second, devices } = this;
    if (player === 0) return devices.sources.filter((source) => source !== second);
    if (second === 'shared-keys') return [devices.keys];
    return devices.sources.filter((source) => source === second);
  }

  /** The keys that the first player has lent to the second. */
  lentKeys(settings: Settings): Buttons {
    if (this.second !== 'shared-keys') return [];
    return [...bindingsOf(settings, 'second').values()].flatMap(({ buttons }) => buttons);
  }

  choose(second: SecondSeat | null): void {
    this.second = second;
    this.awaitsPadAfter = Infinity;
  }

  /**
   * Call it on every frame of play. The second player keeps their device while it is there. With none, after
   * an unplugging or a load, they get one that the first player is not using, and then the next pad to come.
   */
  seat(players: number): void {
    if (players < 2) return this.choose(null);
    const { second } = this;
    const { sources, keys, latest } = this.devices;
    if (second === null || (second !== 'shared-keys' && !sources.includes(second))) {
      const spare = sources.findLast((source) => source !== (latest ?? keys));
      const newest = Math.max(...sources.map(({ serial }) => serial));
      this.second = spare ?? 'shared-keys';
      this.awaitsPadAfter = second?.lostAfter ?? (spare?.pad ? Infinity : newest);
    }
    const arrived = sources.find(({ serial }) => serial > this.awaitsPadAfter);
    if (arrived) this.choose(arrived);
  }
}
