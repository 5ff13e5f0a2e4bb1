/** A second player joins by holding Menu on a pad that the first is not playing with. A tap there still pauses. */
import { PAD } from './buttons.ts';
import type { Devices, Press, Source } from './devices.ts';

const HOLD_SECONDS = 0.7;

export class JoinHold {
  private holding: { readonly source: Source; seconds: number } | null = null;

  constructor(private readonly devices: () => Pick<Devices, 'sources'>) {}

  /** Returns whether it has taken the press, whose meaning must then wait. */
  begin({ button, source }: Press): boolean {
    // A friend often tries a button or two first, so the later of two pads in use is always spare.
    const isSpare = this.devices().sources.some(
      (other) =>
        other !== source &&
        (other.usedAt > source.usedAt ||
          (other.pad !== null && other.usedAt > 0 && other.serial < source.serial)),
    );
    if (button === PAD.menu && isSpare) this.holding = { source, seconds: 0 };
    return button === PAD.menu && isSpare;
  }

  /** Returns the pad once it has been held for long enough, and `tap` if it was let go before that. */
  advance(seconds: number): Source | 'tap' | null {
    const { holding } = this;
    if (!holding) return null;
    holding.seconds += seconds;
    // Some drivers report one pad twice, and that is no second player.
    const pressing = this.devices().sources.filter(({ buttons }) => buttons.isDown([PAD.menu]));
    const isHeld = pressing.length === 1 && pressing[0] === holding.source;
    if (isHeld && holding.seconds < HOLD_SECONDS) return null;
    this.holding = null;
    return isHeld ? holding.source : 'tap';
  }
}
