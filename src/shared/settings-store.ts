import { seal, uncheckedBody } from '../game/files/envelope.ts';
import { DEFAULT_SETTINGS, soundFields, type Settings } from './settings.ts';
import type { Vault } from './vault.ts';

export class SettingsStore {
  private constructor(
    private readonly vault: Vault,
    public current: Settings,
  ) {}

  /**
   * Each field comes from the newest file if it can still be read there, else from the backup, else from the
   * defaults. With no storage at all, the game still starts.
   */
  static async open(vault: Vault): Promise<SettingsStore> {
    const { text, unusable } = await vault.open('settings').catch(() => ({ text: null, unusable: null }));
    const [backup, newest] = [text, unusable].map((file) => soundFields(uncheckedBody(file ?? '')));
    return new SettingsStore(vault, { ...DEFAULT_SETTINGS, ...backup, ...newest });
  }

  /** Resolves once the change is flushed. */
  update(changes: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...changes };
    return this.vault.store('settings', seal('settings', this.current));
  }
}
