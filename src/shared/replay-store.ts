/** Stored replays: one file for each run, named after the time at which it was first stored. */
import { conditionOf, uncheckedKind } from '../game/files/envelope.ts';
import type { FileStore } from './save-store.ts';

const EXTENSION = '.replay';
/** No path separators, and no character that an operating system forbids. */
const FILE_NAME = /^[^\\/:*?"<>|]{1,200}$/;

function twoDigits(...numbers: number[]): string[] {
  return numbers.map((number) => String(number).padStart(2, '0'));
}

/** Uses local time. These names sort by date. */
export function replayName(now: Date): string {
  const date = twoDigits(now.getFullYear(), now.getMonth() + 1, now.getDate()).join('-');
  const time = twoDigits(now.getHours(), now.getMinutes(), now.getSeconds()).join('.');
  return `${date} ${time}.${String(now.getMilliseconds()).padStart(3, '0')}`;
}

function fileOf(name: string): string {
  if (!FILE_NAME.test(name)) throw new Error('that is not the name of a replay');
  return name + EXTENSION;
}

export class ReplayStore {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly fileStore: FileStore) {}

  /** Newest first. */
  async list(): Promise<string[]> {
    await this.queue;
    const files = (await this.fileStore.list()).filter((file) => file.endsWith(EXTENSION));
    return files.map((file) => file.slice(0, -EXTENSION.length)).toSorted((a, b) => b.localeCompare(a));
  }

  /** Null if there is none of that name. */
  async load(name: string): Promise<string | null> {
    return (await this.list()).includes(name) ? this.fileStore.read(fileOf(name)) : null;
  }

  /** Overwrites any replay of this name, as when its run has continued. A null text deletes it. */
  store(name: string, text: string | null): Promise<void> {
    const stored = this.queue.then(() => {
      if (text === null) return this.fileStore.remove(fileOf(name));
      if (conditionOf(text) !== 'sound' || uncheckedKind(text) !== 'replay')
        throw new Error('that is not a replay');
      return this.fileStore.create(fileOf(name), text);
    });
    this.queue = Promise.allSettled([stored]);
    return stored;
  }
}
