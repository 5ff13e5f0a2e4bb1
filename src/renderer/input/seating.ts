import type { Settings } from '../../shared/settings.ts';
import { bindingsOf, sharedKeyboardBindings, type Bindings, type Scheme } from './bindings.ts';
import type { Devices, Source } from './devices.ts';

export type SecondSeat = Source | 'shared-keys';

/** Assigns devices to players. Player 2 has one device or the right of the keyboard, and player 1 has the rest. */
export class Seating {
  second: SecondSeat | null = null;
  /** While player 2 is on a fallback device: the first pad with a higher serial than this goes to them. */
  private awaitsPadAfter = Infinity;
  private shared: { readonly settings: Settings; readonly bindings: Bindings } | null = null;

  constructor(private readonly devices: Pick<Devices, 'sources' | 'keys' | 'latest'>) {}

  sourcesOf(player: number): Source[] {
    const { second, devices } = this;
    if (player === 0) return devices.sources.filter((source) => source !== second);
    if (second === 'shared-keys') return [devices.keys];
    return devices.sources.filter((source) => source === second);
  }

  /** A player's bindings, adjusted if the keyboard is shared. */
  bindingsOf(settings: Settings, scheme: Scheme, player = 0): Bindings {
    if (scheme === 'exile' && player > 0) return bindingsOf(settings, 'partner');
    if (this.second !== 'shared-keys' || scheme !== 'shooter') return bindingsOf(settings, scheme);
    if (player > 0) return bindingsOf(settings, 'second');
    if (this.shared?.settings !== settings)
      this.shared = { settings, bindings: sharedKeyboardBindings(settings) };
    return this.shared.bindings;
  }

  choose(second: SecondSeat | null): void {
    for (const source of this.devices.sources) source.player = Number(source === second);
    this.second = second;
    this.awaitsPadAfter = Infinity;
  }

  /** Whether player 2 has a device to themselves, and it is connected. */
  get isSecondSeated(): boolean {
    return this.devices.sources.some((source) => source === this.second);
  }

  /**
   * Call on every frame of the shooter. Player 2 keeps their device while it is connected. If they have none, after an
   * unplug or a load, they get one that player 1 is not using, and then the next pad to be connected.
   */
  seat(players: number): void {
    if (players < 2) return this.choose(null);
    const { second } = this;
    const { sources, keys, latest } = this.devices;
    if (second === null || (second !== 'shared-keys' && !sources.includes(second))) {
      const spare = sources.findLast((source) => source !== (latest ?? keys));
      const newest = Math.max(...sources.map(({ serial }) => serial));
      this.choose(spare ?? 'shared-keys');
      this.awaitsPadAfter = second?.lostAfter ?? (spare?.pad ? Infinity : newest);
    }
    const arrived = sources.find(({ serial }) => serial > this.awaitsPadAfter);
    if (arrived) this.choose(arrived);
  }
}
