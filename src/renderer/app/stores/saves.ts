import { FileError } from '../../../game/files/problems.ts';
import type { ContentReader, Source } from '../../../game/files/source.ts';
import type { Run } from '../../../game/runner/run.ts';
import {
  readLabel,
  readSave,
  snapshotOf,
  writeSnapshot,
  type WrittenSave,
} from '../../../game/runner/save-file.ts';
import { SAVE_NAMES, type SaveName, type Stored } from '../../../shared/vault.ts';
import type { Platform } from '../../platform/platform.ts';
import { causeOf, type Notices } from '../notices.ts';
import { writeAside } from '../save-writer.ts';

export const CAMPAIGN_SLOTS: readonly SaveName[] = ['slot-1', 'slot-2', 'slot-3'];

export interface Slot {
  readonly save: WrittenSave | null;
  /** What has happened to it, in words for the player. */
  readonly trouble: string | null;
  readonly isLocked: boolean;
}

const EMPTY: Slot = { save: null, trouble: null, isLocked: false };

/** What has happened to a stored file, in words for the player. */
export function troubleOf({ text, trouble }: Stored): string | null {
  if (trouble === 'newer') return 'This was saved by a newer Farfall, and is left alone.';
  const remedy = text === null ? 'There is no backup to go on from.' : 'This is the backup before it.';
  return trouble && `The latest save is damaged, and has been kept aside. ${remedy}`;
}

const labelled = new WeakMap<Source, Slot>();

export function slotOf(file: Source): Slot {
  try {
    const slot = labelled.get(file) ?? { ...EMPTY, save: { text: file.text, label: readLabel(file) } };
    labelled.set(file, slot);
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

/** The player's saved games, as the menus see them. */
export class Saves {
  /** Whether the latest save failed. */
  hasFailed = false;
  /** For each slot, the save that is being written aside. Anything newer takes its place. */
  private readonly pending = new Map<SaveName, Promise<WrittenSave>>();

  private constructor(
    private readonly platform: Platform,
    private readonly content: ContentReader,
    private readonly notices: Notices,
    private readonly slots: Map<SaveName, Slot>,
  ) {}

  static async load(platform: Platform, content: ContentReader, notices: Notices): Promise<Saves> {
    const entries = await Promise.all(
      SAVE_NAMES.map(async (name) => [name, await loadSlot(platform, name)] as const),
    );
    return new Saves(platform, content, notices, new Map(entries));
  }

  get hasFolder(): boolean {
    return this.platform.openSavesFolder !== null;
  }

  slot(name: SaveName): Slot {
    return this.slots.get(name) ?? EMPTY;
  }

  /** A null run clears the slot. Even if storing fails, the run can be continued until the game is closed. */
  keep(name: SaveName, run: Run | null, picture: string | null = null): Promise<boolean> {
    return this.store(name, run && writeSnapshot(snapshotOf(run), picture));
  }

  /** The same for a run that is in play, whose frames must not wait. It is saved as it is now, a moment later. */
  async keepAside(name: SaveName, run: Run, picture: Promise<ImageBitmap>): Promise<void> {
    const writing = writeAside(snapshotOf(run), picture);
    this.pending.set(name, writing);
    const save = await writing;
    if (this.pending.get(name) === writing) await this.store(name, save);
  }

  private async store(name: SaveName, save: WrittenSave | null): Promise<boolean> {
    this.pending.delete(name);
    this.slots.set(name, { ...EMPTY, save });
    try {
      await this.platform.storeSave({ name, text: save?.text ?? null });
      this.hasFailed = false;
      if (save) this.notices.tell('Saved');
    } catch (error) {
      this.hasFailed = true;
      this.notices.fail('Not saved', error, 'Your earlier save is safe.');
    }
    return !this.hasFailed;
  }

  async export(name: SaveName): Promise<void> {
    const text = this.slot(name).save?.text ?? '';
    await this.notices.attempt('Not exported', async () => {
      this.notices.tell(`Exported to ${await this.platform.exportSave({ name, text })}`);
    });
  }

  async listExports(): Promise<Source[]> {
    return (await this.notices.attempt('Exports cannot be listed', () => this.platform.listExports())) ?? [];
  }

  /** The slots that a file could be imported to. If it cannot be played, it says why and returns null. */
  placesFor(file: Source): readonly SaveName[] | null {
    try {
      const { level } = readSave(file, this.content);
      if (level.isCampaign) return CAMPAIGN_SLOTS;
      return [level.mode === 'shooter' ? 'shooter' : 'expedition'];
    } catch (error) {
      this.notices.fail('Not imported', error);
      return null;
    }
  }

  async import(name: SaveName, text: string): Promise<void> {
    this.pending.delete(name);
    await this.notices.attempt('Not imported', async () => {
      await this.platform.storeSave({ name, text });
      this.slots.set(name, slotOf({ name, text }));
      this.notices.tell('Imported');
    });
  }

  async openFolder(): Promise<void> {
    await this.notices.attempt('Not opened', async () => this.platform.openSavesFolder?.());
  }
}
