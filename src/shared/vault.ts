/**
 * The one route by which anything is stored. Each save is a new numbered file, so nothing is ever written
 * over, and there is no index for one damaged file to take the others down with.
 */
import { conditionOf, seal, uncheckedKind, type Condition } from '../game/files/envelope.ts';

export const SAVE_NAMES = ['slot-1', 'slot-2', 'slot-3', 'shooter', 'expedition'] as const;
export type SaveName = (typeof SAVE_NAMES)[number];
export type VaultName = SaveName | 'settings' | 'records';

/** A place that holds files: a folder, or a browser's database. */
export interface Shelf {
  list(): Promise<string[]>;
  read(file: string): Promise<string>;
  /** Resolves once the file is whole and flushed. If it fails, there is no such file. */
  create(file: string, text: string): Promise<void>;
  remove(file: string): Promise<void>;
}

export interface Stored {
  /** The newest save that is sound, or null. */
  readonly text: string | null;
  /** What is wrong with the newest file, if anything. */
  readonly trouble: Exclude<Condition, 'sound'> | null;
  /** That file, if there is trouble, for what can be salvaged from it. */
  readonly unusable: string | null;
}

/** Stored when a run ends, so that its earlier saves stay behind as backups and are not offered. */
const NOTHING = seal('nothing', null);
/** The newest, and the three before it. */
const KEPT = 4;
const NUMBER_DIGITS = 6;

interface Version {
  readonly file: string;
  readonly number: number;
  readonly text: string;
  readonly condition: Condition;
}

export class Vault {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly shelf: Shelf) {}

  open(name: VaultName): Promise<Stored> {
    return this.inTurn(async () => {
      const versions = await this.versionsOf(name);
      const newest = versions.at(0)?.condition ?? 'sound';
      const text =
        newest === 'newer' ? undefined : versions.find(({ condition }) => condition === 'sound')?.text;
      return {
        text: text === undefined || text === NOTHING ? null : text,
        trouble: newest === 'sound' ? null : newest,
        unusable: newest === 'sound' ? null : versions[0].text,
      };
    });
  }

  /** Null stores that there is no save. Only sound files are ever removed. */
  store(name: VaultName, text: string | null): Promise<void> {
    return this.inTurn(async () => {
      const kind = name === 'settings' || name === 'records' ? name : 'save';
      if (text !== null && (conditionOf(text) !== 'sound' || uncheckedKind(text) !== kind))
        throw new Error(`that is not a ${kind} file`);
      const versions = await this.versionsOf(name);
      if (versions.at(0)?.condition === 'newer') throw new Error('it was last saved by a newer Farfall');
      const number = String((versions.at(0)?.number ?? 0) + 1).padStart(NUMBER_DIGITS, '0');
      await this.shelf.create(`${name}.${number}.save`, text ?? NOTHING);
      const surplus = versions.filter(({ condition }) => condition === 'sound').slice(KEPT - 1);
      // The save itself is safe by now, and one backup too many does no harm.
      await Promise.allSettled(surplus.map(({ file }) => this.shelf.remove(file)));
    });
  }

  async flushed(): Promise<void> {
    await this.queue;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = Promise.allSettled([result]);
    return result;
  }

  /** Newest first. A file that cannot be read counts as damaged. */
  private async versionsOf(name: VaultName): Promise<Version[]> {
    const numbered = (await this.shelf.list()).flatMap((file) => {
      const parts = /^(.+)\.(\d+)\.save$/.exec(file);
      return parts?.[1] === name ? [{ file, number: Number(parts[2]) }] : [];
    });
    return Promise.all(
      numbered
        .toSorted((a, b) => b.number - a.number)
        .map(async ({ file, number }) => {
          const text = await this.shelf.read(file).catch(() => '');
          return { file, number, text, condition: conditionOf(text) };
        }),
    );
  }
}
