import { readFileSync } from 'node:fs';
import { writeFile } from 'atomically';
import { salvageSettings, type Settings } from '../shared/settings.ts';

function readStored(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return null;
  }
}

export class SettingsStore {
  current: Settings;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: string) {
    this.current = salvageSettings(readStored(file));
  }

  /** Resolves once the file has been replaced and flushed. Writes happen in the order they were asked for. */
  update(changes: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...changes };
    const text = `${JSON.stringify(this.current, null, 2)}\n`;
    const write = this.writes.then(() => writeFile(this.file, text));
    this.writes = Promise.allSettled([write]);
    return write;
  }

  async flushed(): Promise<void> {
    await this.writes;
  }
}
