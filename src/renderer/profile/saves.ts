import type { Contest } from '../../game/core/mode.ts';
import { storedChecksumOf } from '../../game/files/envelope.ts';
import { FileError } from '../../game/files/problems.ts';
import type { Source } from '../../game/files/source.ts';
import type { Run } from '../../game/runner/run.ts';
import { readLabel } from '../../game/runner/save/read-save.ts';
import { copyOf, writeCopy, type RunCopy, type WrittenSave } from '../../game/runner/save/write-save.ts';
import { tableFor } from '../../shared/records.ts';
import { SAVE_NAMES, type SaveName, type Stored } from '../../shared/save-store.ts';
import type { Platform } from '../platform/platform.ts';
import { causeOf, type Notices } from './notices.ts';
import { writeInBackground } from './save-writer.ts';

export const CAMPAIGN_SLOTS: readonly SaveName[] = ['slot-1', 'slot-2', 'slot-3'];

/** Each contest is saved apart. The first release's run is in the slot that the arcade has inherited. */
export const CONTEST_SLOTS: Readonly<Record<Contest, SaveName>> = {
  arcade: 'shooter',
  classic: 'shooter',
  endless: 'endless',
  daily: 'daily',
  'boss-rush': 'boss-rush',
};

export interface Slot {
  readonly save: WrittenSave | null;
  /** Any problem with the slot, as a message for the player. */
  readonly trouble: string | null;
  readonly isLocked: boolean;
}

const EMPTY: Slot = { save: null, trouble: null, isLocked: false };

/** Any problem with a stored file, as a message for the player. */
export function troubleOf({ text, trouble }: Stored): string | null {
  if (trouble === 'newer') return 'This was saved by a newer Farfall, and is left alone.';
  const remedy = text === null ? 'There is no backup to go on from.' : 'This is the backup before it.';
  return trouble && `The latest save is damaged, and has been kept aside. ${remedy}`;
}

const slotCache = new WeakMap<Source, Slot>();

export function slotOf(file: Source): Slot {
  try {
    const slot = slotCache.get(file) ?? { ...EMPTY, save: { text: file.text, label: readLabel(file) } };
    slotCache.set(file, slot);
    return slot;
  } catch (error) {
    if (error instanceof FileError) return { ...EMPTY, trouble: error.message };
    throw error;
  }
}

async function loadSlot(platform: Platform, name: SaveName): Promise<Slot> {
  try {
    const stored = await platform.loadSave(name);
    const slot = stored.text === null ? EMPTY : slotOf({ name, text: stored.text });
    return { ...slot, trouble: slot.trouble ?? troubleOf(stored), isLocked: stored.trouble === 'newer' };
  } catch (error) {
    return { ...EMPTY, trouble: `Saves cannot be read: ${causeOf(error)}.` };
  }
}

/** A run's ownership of a slot. It tracks which saves are the run's own, so that no other game is overwritten. */
export interface Claim {
  readonly name: SaveName;
  follows: readonly string[];
  replaces: boolean;
}

/** For a new game. Its first save moves the slot's current save to the earlier games. */
export function newSlotClaim(name: SaveName): Claim {
  return { name, follows: [], replaces: true };
}

/** The slots that a run's save can go in. */
export function slotsFor({ level, setup }: Run): readonly SaveName[] {
  if (level.isCampaign) return CAMPAIGN_SLOTS;
  return [level.mode === 'shooter' ? CONTEST_SLOTS[tableFor(setup).contest] : 'expedition'];
}

const STALE =
  'Another tab has saved a game in this slot since. This run is kept among the slot’s earlier games.';

/** The player's saved games, cached for the menus. */
export class Saves {
  private readonly slots = new Map<SaveName, Slot>();
  private readonly earlier = new Map<SaveName, readonly Source[]>();
  /** For each slot, the save being encoded in the background. Any newer save supersedes it. */
  private readonly pending = new Map<SaveName, Promise<WrittenSave>>();

  constructor(
    private readonly platform: Platform,
    private readonly notices: Notices,
  ) {}

  async refresh(names: readonly SaveName[] = SAVE_NAMES): Promise<void> {
    const { platform } = this;
    await Promise.all(
      names.map(async (name) => {
        const before = this.slots.get(name);
        const [slot, earlier] = await Promise.all([
          loadSlot(platform, name),
          platform.listEarlier(name).catch(() => []),
        ]);
        // A save made during the read is newer than what was read.
        if (this.slots.get(name) === before) this.slots.set(name, slot);
        this.earlier.set(name, earlier);
      }),
    );
  }

  get hasFolder(): boolean {
    return this.platform.openSavesFolder !== null;
  }

  slot(name: SaveName): Slot {
    return this.slots.get(name) ?? EMPTY;
  }

  /** The games that were replaced in a slot, newest first. */
  earlierGames(name: SaveName): readonly Source[] {
    return this.earlier.get(name) ?? [];
  }

  /** For a run that continues from the slot's current save. */
  claim(name: SaveName): Claim {
    return { name, follows: [storedChecksumOf(this.slot(name).save?.text ?? '')], replaces: false };
  }

  /** A null run clears the slot. Resolves to whether it was stored. If not, it is still in memory until exit. */
  keep(claim: Claim, run: Run | null, picture: string | null = null): Promise<boolean> {
    return this.store(claim, run && writeCopy(copyOf(run), picture));
  }

  /** Like `keep`, but does not block frames: the copy is written in a worker. */
  async saveLater(claim: Claim, copy: RunCopy, picture: Promise<ImageBitmap>): Promise<void> {
    const writing = writeInBackground(copy, picture);
    this.pending.set(claim.name, writing);
    const save = await writing;
    if (this.pending.get(claim.name) === writing) await this.store(claim, save);
  }

  private async store(claim: Claim, save: WrittenSave | null): Promise<boolean> {
    const { name, follows, replaces } = claim;
    const stamp = storedChecksumOf(save?.text ?? '');
    this.pending.delete(name);
    this.slots.set(name, { ...EMPTY, save });
    claim.follows = [...follows, stamp];
    try {
      const outcome = await this.platform.storeSave({
        name,
        text: save?.text ?? null,
        lineage: { follows, replaces },
      });
      if (outcome === 'stored')
        Object.assign(claim, { follows: claim.follows.slice(claim.follows.indexOf(stamp)), replaces: false });
      if (outcome === 'stale' || replaces) await this.refresh([name]);
      if (save && outcome === 'stale') this.notices.tell(STALE, true);
      // No notice for a save with no thumbnail, which is the one made at the start of a run.
      else if (save?.label.picture) this.notices.tell('Saved');
      return true;
    } catch (error) {
      this.notices.fail('Not saved', error, 'Your earlier save is safe.');
      return false;
    }
  }

  async export(name: SaveName): Promise<void> {
    const text = this.slot(name).save?.text ?? '';
    await this.notices.attempt('Not exported', async () => {
      this.notices.tell(`Exported to ${await this.platform.exportSave({ name, text })}`);
    });
  }

  /** Puts a save in a slot, and moves the old one to the earlier games. Resolves to whether that worked. */
  async put(name: SaveName, text: string): Promise<boolean> {
    this.pending.delete(name);
    const isPut = await this.notices.attempt('Not stored', async () => {
      await this.platform.storeSave({ name, text, lineage: { follows: [], replaces: true } });
      await this.refresh([name]);
      return true;
    });
    return isPut === true;
  }

  /** Swaps an earlier game with the slot's current game. */
  async restore(name: SaveName, earlier: Source): Promise<void> {
    if (!(await this.put(name, earlier.text))) return;
    await this.removeEarlier(name, earlier);
    this.notices.tell('Restored');
  }

  async removeEarlier(name: SaveName, earlier: Source): Promise<void> {
    await this.notices.attempt('Not deleted', () =>
      this.platform.removeEarlier({ name, file: earlier.name }),
    );
    await this.refresh([name]);
  }

  async openFolder(): Promise<void> {
    await this.notices.attempt('Not opened', async () => this.platform.openSavesFolder?.());
  }
}
