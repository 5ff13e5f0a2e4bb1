const PREFIX = 'farfall.unwritten.';

type Writer = (...payload: never[]) => Promise<unknown>;

/** A writer's name, followed by its arguments. */
type Entry = [string, ...unknown[]];

/**
 * A write-ahead log. A closing page cannot wait for IndexedDB, but `localStorage` is synchronous. Pending writes
 * are logged there, and the next page load replays them before it reads anything.
 */
export class WriteAhead<Writers extends Record<string, Writer>> {
  /** The keys sort in write order. */
  private readonly pending = new Map<string, Entry>();
  private readonly page = `${Date.now()}.${crypto.randomUUID()}`;
  private count = 0;

  /** Each writer must be idempotent, and must queue its work synchronously, ahead of any later read. */
  constructor(private readonly writers: Writers) {
    const keys =
      this.inStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX))) ?? [];
    for (const key of keys.toSorted()) {
      const entry = this.inStorage((storage) => JSON.parse(storage.getItem(key) ?? '') as Entry);
      // A write that fails stays in the log, for the next page load to retry.
      if (entry) this.perform(key, entry).catch(() => {});
    }
  }

  write<Name extends keyof Writers & string>(
    name: Name,
    ...payload: Parameters<Writers[Name]>
  ): ReturnType<Writers[Name]> {
    const key = `${PREFIX}${this.page}.${String(this.count++).padStart(9, '0')}`;
    this.pending.set(key, [name, ...payload]);
    return this.perform(key, [name, ...payload]).finally(() => this.pending.delete(key)) as ReturnType<
      Writers[Name]
    >;
  }

  /** Copies the pending writes to `localStorage`. Call when the page is hidden. */
  persist(): void {
    for (const [key, entry] of this.pending)
      this.inStorage((storage) => storage.setItem(key, JSON.stringify(entry)));
  }

  private async perform(key: string, [name, ...payload]: Entry): Promise<unknown> {
    const result = await this.writers[name](...(payload as never[]));
    this.inStorage((storage) => storage.removeItem(key));
    return result;
  }

  /** `localStorage` may be full or blocked. The write then depends on IndexedDB alone. */
  private inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(localStorage);
    } catch {
      return undefined;
    }
  }
}
