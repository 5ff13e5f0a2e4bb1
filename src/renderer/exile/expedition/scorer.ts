/** Enters an expedition's feats and its score in the player's records. */
import { keysOf } from '../../../game/core/lists.ts';
import { FEATS, scoreOf, type Feat } from '../../../game/exile/rules/expedition/score.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { KIT_NAMES, kitNamed, KITS, type KitName } from '../../../game/exile/worldgen/kits.ts';
import type { Run } from '../../../game/runner/run.ts';
import type { Flight, Records } from '../../../shared/records.ts';
import type { RecordBook } from '../../profile/record-book.ts';

function unlockOf(feat: Feat): string {
  return `expedition/${feat}`;
}

export function isUnlocked({ unlocks }: Records, kit: KitName): boolean {
  const { lock } = KITS[kit];
  return lock === null || unlocks.includes(unlockOf(lock.feat));
}

export class Scorer {
  /** The kits that this run has unlocked since it was opened. */
  readonly earned: KitName[] = [];
  /** Its entry in the records, once it has ended. */
  flight: Flight | null = null;

  constructor(
    private readonly book: RecordBook,
    private readonly run: Pick<Run, 'setup'>,
    private readonly world: ReadonlyWorld,
  ) {}

  /** Returns the kits that this unlocks. */
  noteFeats(): KitName[] {
    const { book, world } = this;
    const locked = KIT_NAMES.filter((kit) => !isUnlocked(book.records, kit));
    book.unlock(
      keysOf(FEATS)
        .filter((feat) => FEATS[feat](world))
        .map(unlockOf),
    );
    const earned = locked.filter((kit) => isUnlocked(book.records, kit));
    this.earned.push(...earned);
    return earned;
  }

  finish(): void {
    if (this.flight) return;
    const { world } = this;
    const { seed, difficulty, kit } = this.run.setup;
    this.noteFeats();
    this.flight = {
      planet: world.content.name,
      seed,
      difficulty,
      kit: kitNamed(kit),
      score: scoreOf(world),
      ticks: world.tick,
      hasWon: world.outcome === 'won',
      isAssisted: world.log.isAssisted,
      isShared: world.log.isShared,
    };
    this.book.enterFlight(this.flight);
  }
}
