/**
 * All saves, settings and records are stored through here. Each save is a new numbered file, so nothing is overwritten,
 * and there is no index file whose corruption could lose the others.
 */
import {
  conditionOf,
  seal,
  storedChecksumOf,
  uncheckedKind,
  type Condition,
} from '../game/files/envelope.ts';
import type { Source } from '../game/files/source.ts';

export const SAVE_NAMES = [
  'slot-1',
  'slot-2',
  'slot-3',
  'shooter',
  'endless',
  'daily',
  'boss-rush',
  'expedition',
] as const;
export type SaveName = (typeof SAVE_NAMES)[number];
export type StoredName = SaveName | 'settings' | 'records';

/** A storage back end: a folder, or a browser's database. */
export interface FileStore {
  list(): Promise<string[]>;
  read(file: string): Promise<string>;
  /** Atomic write. Resolves once the file is complete and flushed; a failure leaves no partial file. */
  create(file: string, text: string): Promise<void>;
  remove(file: string): Promise<void>;
}

export interface Stored {
  /** The newest valid save, or null. */
  readonly text: string | null;
  /** What is wrong with the newest file, if anything. */
  readonly trouble: Exclude<Condition, 'sound'> | null;
  /** The newest file's text if `trouble` is set, so that parts of it can be salvaged. */
  readonly unusable: string | null;
}

/** How a new save relates to the save that is in its slot, for conflict detection. */
export interface Lineage {
  /** The stamps of the saves that it descends from, oldest first. */
  readonly follows: readonly string[];
  /** Whether the player has chosen to replace any other game in the slot. */
  readonly replaces: boolean;
}

/** A `stale` save belongs to a different game from the one now in its slot, and was archived as an earlier game. */
export type Outcome = 'stored' | 'stale';

/** Runs `work` with exclusive access to the file store. */
export type Lock = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Stored when a run ends, so that its earlier saves remain as backups but are not offered. */
const TOMBSTONE = seal('nothing', null);
/** The newest file and three backups. */
const VERSIONS_KEPT = 4;
const NUMBER_DIGITS = 6;

function earlierPrefix(name: StoredName): string {
  return `${name}.earlier-`;
}

interface Version {
  readonly file: string;
  readonly number: number;
  readonly text: string;
  readonly condition: Condition;
}

export class SaveStore {
  private queue: Promise<unknown> = Promise.resolve();
  /** The texts that were last found sound. Each save reads the backups again, and checking a large one takes a frame. */
  private sound: string[] = [];

  constructor(
    private readonly fileStore: FileStore,
    private readonly lock: Lock = (work) => work(),
  ) {}

  open(name: StoredName): Promise<Stored> {
    return this.enqueue(async () => {
      const versions = await this.versionsOf(name);
      const newest = versions.at(0)?.condition ?? 'sound';
      const text =
        newest === 'newer' ? undefined : versions.find(({ condition }) => condition === 'sound')?.text;
      return {
        text: text === undefined || text === TOMBSTONE ? null : text,
        trouble: newest === 'sound' ? null : newest,
        unusable: newest === 'sound' ? null : versions[0].text,
      };
    });
  }

  /** A null text marks the slot as empty. Only valid files are ever deleted, and a replaced game is archived. */
  store(name: StoredName, text: string | null, lineage?: Lineage): Promise<Outcome> {
    return this.enqueue(async () => {
      const kind = name === 'settings' || name === 'records' ? name : 'save';
      if (text !== null && (this.conditionOf(text) !== 'sound' || uncheckedKind(text) !== kind))
        throw new Error(`that is not a ${kind} file`);
      const versions = await this.versionsOf(name);
      if (versions.at(0)?.condition === 'newer') throw new Error('it was last saved by a newer Farfall');
      if (versions.at(0)?.text === text) return 'stored';
      const number = String((versions.at(0)?.number ?? 0) + 1).padStart(NUMBER_DIGITS, '0');
      const valid = versions.filter(({ condition }) => condition === 'sound');
      const current = valid.at(0)?.text ?? TOMBSTONE;
      if (
        lineage &&
        current !== TOMBSTONE &&
        current !== text &&
        !lineage.follows.includes(storedChecksumOf(current))
      ) {
        if (!lineage.replaces) return this.archiveStale(name, text, number, lineage);
        await this.fileStore.create(`${earlierPrefix(name)}${number}.save`, current);
      }
      await this.fileStore.create(`${name}.${number}.save`, text ?? TOMBSTONE);
      // The save is already safe, so a failure to delete an old backup is ignored.
      await Promise.allSettled(valid.slice(VERSIONS_KEPT - 1).map(({ file }) => this.fileStore.remove(file)));
      return 'stored';
    });
  }

  /** The archived games of a slot (replaced or stale), newest first. Each is identified by its file name. */
  listEarlier(name: SaveName): Promise<Source[]> {
    return this.enqueue(async () => {
      const files = (await this.earlierFiles(name)).toSorted().toReversed();
      return Promise.all(
        files.map(async (file) => ({ name: file, text: await this.fileStore.read(file).catch(() => '') })),
      );
    });
  }

  removeEarlier(name: SaveName, file: string): Promise<void> {
    return this.enqueue(async () => {
      if ((await this.earlierFiles(name)).includes(file)) await this.fileStore.remove(file);
    });
  }

  async flushed(): Promise<void> {
    await this.queue;
  }

  private conditionOf(text: string): Condition {
    const condition = this.sound.includes(text) ? 'sound' : conditionOf(text);
    if (condition === 'sound')
      this.sound = [text, ...this.sound.filter((other) => other !== text)].slice(0, 3 * VERSIONS_KEPT);
    return condition;
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => this.lock(work));
    this.queue = Promise.allSettled([result]);
    return result;
  }

  private async earlierFiles(name: StoredName): Promise<string[]> {
    return (await this.fileStore.list()).filter(
      (file) => file.startsWith(earlierPrefix(name)) && file.endsWith('.save'),
    );
  }

  /** A stale run keeps saving, and each of its saves replaces its previous one. */
  private async archiveStale(
    name: StoredName,
    text: string | null,
    number: string,
    { follows }: Lineage,
  ): Promise<Outcome> {
    if (text === null) return 'stale';
    const suffix = `-after-${follows.at(0) ?? 'none'}.save`;
    const file = `${earlierPrefix(name)}${number}${suffix}`;
    const superseded = (await this.earlierFiles(name)).filter(
      (other) => other.endsWith(suffix) && other !== file,
    );
    await this.fileStore.create(file, text);
    await Promise.allSettled(superseded.map((other) => this.fileStore.remove(other)));
    return 'stale';
  }

  /** Newest first. A file that cannot be read counts as damaged. */
  private async versionsOf(name: StoredName): Promise<Version[]> {
    const numbered = (await this.fileStore.list()).flatMap((file) => {
      const parts = /^(.+)\.(\d+)\.save$/.exec(file);
      return parts?.[1] === name ? [{ file, number: Number(parts[2]) }] : [];
    });
    return Promise.all(
      numbered
        .toSorted((a, b) => b.number - a.number)
        .map(async ({ file, number }) => {
          const text = await this.fileStore.read(file).catch(() => '');
          return { file, number, text, condition: this.conditionOf(text) };
        }),
    );
  }
}
