import { FileError } from '../../game/files/problems.ts';
import type { Run } from '../../game/runner/run.ts';
import { readLabel, writeSave, type SaveLabel } from '../../game/runner/save-file.ts';
import { SAVE_NAMES, type SaveName } from '../../shared/vault.ts';
import type { Platform } from '../platform/platform.ts';

export interface Slot {
  readonly save: { readonly text: string; readonly label: SaveLabel } | null;
  /** What has happened to it, in words for the player. */
  readonly trouble: string | null;
  readonly isLocked: boolean;
}

const EMPTY: Slot = { save: null, trouble: null, isLocked: false };
const NEWER: Slot = {
  save: null,
  trouble: 'This was saved by a newer Farfall, and is left alone.',
  isLocked: true,
};

function saveOf(text: string | null): Slot['save'] {
  return text === null ? null : { text, label: readLabel({ name: 'save', text }) };
}

/** Electron puts its own words before the cause. */
function causeOf(error: unknown): string {
  return error instanceof Error ? error.message.replace(/^.*Error: /, '') : String(error);
}

async function loadSlot(platform: Platform, name: SaveName): Promise<Slot> {
  try {
    const { text, trouble } = await platform.loadSave(name);
    if (trouble === 'newer') return NEWER;
    const remedy = text === null ? 'There is no backup to go on from.' : 'This is the backup before it.';
    return {
      ...EMPTY,
      save: saveOf(text),
      trouble: trouble && `The latest save is damaged, and has been kept aside. ${remedy}`,
    };
  } catch (error) {
    return {
      ...EMPTY,
      trouble: error instanceof FileError ? error.message : `Saves cannot be read: ${causeOf(error)}.`,
    };
  }
}

/** The player's saved games, as the menus see them. */
export class Saves {
  /** How the latest save went. It says "Saved" only once the platform has flushed it. */
  status: { readonly text: string; readonly hasFailed: boolean } | null = null;

  private constructor(
    private readonly platform: Platform,
    private readonly slots: Map<SaveName, Slot>,
  ) {}

  static async load(platform: Platform): Promise<Saves> {
    const entries = await Promise.all(
      SAVE_NAMES.map(async (name) => [name, await loadSlot(platform, name)] as const),
    );
    return new Saves(platform, new Map(entries));
  }

  slot(name: SaveName): Slot {
    return this.slots.get(name) ?? EMPTY;
  }

  /** A null run clears the slot. Even if storing fails, the run can be continued until the game is closed. */
  async keep(name: SaveName, run: Run | null, picture: string | null = null): Promise<boolean> {
    const text = run && writeSave(run, picture);
    this.slots.set(name, { ...EMPTY, save: saveOf(text) });
    this.status = { text: 'Saving…', hasFailed: false };
    try {
      await this.platform.storeSave({ name, text });
      this.status = { text: 'Saved.', hasFailed: false };
    } catch (error) {
      this.status = { text: `Not saved: ${causeOf(error)}. Your earlier save is safe.`, hasFailed: true };
    }
    return !this.status.hasFailed;
  }
}
