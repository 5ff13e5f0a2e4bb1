/** Keeps the second explorer in step with the second player: who has which device, and who wants to join or leave. */
import { ACTION, explorersOf, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import type { Source } from '../input/devices.ts';
import type { Needs } from '../play/services.ts';

function nameOf({ pad }: Source): number | 'keys' {
  return pad?.index ?? 'keys';
}

export class PartnerSeat {
  private readonly starter: Source | null;
  private wish: 'join' | 'leave' | null = null;

  /** A run that begins with two gives the second player the device that they last had, unless the first needs it. */
  constructor(
    private readonly deps: Needs<'devices' | 'preferences' | 'seating'>,
    private readonly world: ReadonlyWorld,
  ) {
    const { devices, seating } = deps;
    // After a restart the seats are still taken, and either may have asked for it.
    this.starter = world.tick === 0 && !seating.isSecondSeated ? devices.latest : null;
    const usual = this.hasPartner ? devices.sources.find((source) => this.wasPartners(source)) : undefined;
    const hasAnother = devices.sources.some(
      (other) => other !== usual && (other.pad !== null || other === devices.latest),
    );
    seating.choose(usual && hasAnother ? usual : null);
  }

  get hasPartner(): boolean {
    return explorersOf(this.world).length > 1;
  }

  /** Whether there is a second explorer that nobody can fly. */
  get isVacant(): boolean {
    return this.hasPartner && this.wish !== 'leave' && !this.deps.seating.isSecondSeated;
  }

  /** For the second player's `Input.held`. The rules may take a few seconds to grant it. */
  get request(): number {
    return this.wish === null ? 0 : ACTION[this.wish];
  }

  /** Whether the second player had this device last time. In a new run, whoever started it is the first, whatever they had. */
  wasPartners(source: Source): boolean {
    return source !== this.starter && nameOf(source) === this.deps.preferences.settings.partnerDevice;
  }

  admit(source: Source): void {
    this.deps.seating.choose(source);
    this.deps.preferences.change({ partnerDevice: nameOf(source) });
    this.wish = this.hasPartner ? null : 'join';
  }

  dismiss(): void {
    this.wish = 'leave';
  }

  /** Call it after each tick. */
  update(): void {
    if (this.wish === (this.hasPartner ? 'join' : 'leave')) this.wish = null;
    if (!this.hasPartner && this.wish === null) this.deps.seating.choose(null);
  }
}
