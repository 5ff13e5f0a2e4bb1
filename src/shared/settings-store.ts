import { salvage, seal } from '../game/files/envelope.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, validFields, type Settings } from './settings.ts';
import type { SaveStore } from './save-store.ts';

export class SettingsStore {
  private constructor(
    private readonly saveStore: SaveStore,
    public current: Settings,
  ) {}

  /**
   * Each field comes from the newest file if it is valid there, else from the backup, else from the defaults. The game
   * still starts if storage is unavailable.
   */
  static async open(saveStore: SaveStore): Promise<SettingsStore> {
    const { text, unusable } = await saveStore.open('settings').catch(() => ({ text: null, unusable: null }));
    const [backup, newest] = [text, unusable].map((file) =>
      validFields(salvage(SETTINGS_FORMAT, file ?? '')),
    );
    return new SettingsStore(saveStore, { ...DEFAULT_SETTINGS, ...backup, ...newest });
  }

  /** Resolves once the change is flushed. */
  async update(changes: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...changes };
    await this.saveStore.store('settings', seal('settings', this.current));
  }
}
