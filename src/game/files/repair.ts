/** Removes invalid parts from a file's data, so that the rest can be validated and one report can list all errors. */
import { isRecord, type Path } from './schema.ts';

function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.trim().toLowerCase(), copy(item)]),
  );
}

function childOf(parent: unknown, key: PropertyKey): unknown {
  const has = (Array.isArray(parent) || isRecord(parent)) && Object.hasOwn(parent, key);
  return has ? Reflect.get(parent, key) : undefined;
}

export class Repair {
  readonly data: unknown;
  /** For each list that has lost entries, the original index of each remaining entry. */
  private readonly origins = new Map<unknown, number[]>();
  private readonly cutPaths: Path[] = [];
  private readonly cutNames = new Set<string>();

  constructor(data: unknown) {
    this.data = copy(data);
  }

  /** Removes the deepest existing part of each path. Returns whether anything was removed. */
  cut(paths: readonly Path[]): boolean {
    const removals = new Map<unknown, Set<PropertyKey>>();
    for (const path of paths) {
      const nodes = this.nodesAlong(path);
      const depth = nodes.length - 1;
      if (depth === 0) continue;
      const parent = nodes[depth - 1];
      removals.set(parent, (removals.get(parent) ?? new Set()).add(path[depth - 1]));
      this.cutPaths.push(this.asWritten(path.slice(0, depth)));
      this.recordNames(path[depth - 1], nodes[depth]);
    }
    for (const [parent, keys] of removals) this.remove(parent, keys);
    return removals.size > 0;
  }

  /** Maps a path in the repaired data to the same place in the original file. */
  asWritten(path: Path): Path {
    const nodes = this.nodesAlong(path);
    return path.map((key, depth) =>
      typeof key === 'number' ? (this.origins.get(nodes[depth])?.[key] ?? key) : key,
    );
  }

  hasCutWithin(path: Path): boolean {
    const start = this.asWritten(path);
    return this.cutPaths.some((cut) => start.every((key, depth) => cut[depth] === key));
  }

  /** Whether a name may be unknown only because its definition was removed. */
  hasCutName(name: string): boolean {
    return name
      .toLowerCase()
      .split('.')
      .some((part) => this.cutNames.has(part));
  }

  private nodesAlong(path: Path): unknown[] {
    const nodes = [this.data];
    for (const key of path) {
      const child = childOf(nodes.at(-1), key);
      if (child === undefined) break;
      nodes.push(child);
    }
    return nodes;
  }

  private recordNames(key: PropertyKey, value: unknown): void {
    const keys = isRecord(value) && typeof key === 'string' ? Object.keys(value) : [];
    for (const name of [
      key,
      value,
      childOf(value, 'id'),
      childOf(value, 'type'),
      childOf(value, 'label'),
      ...keys,
    ]) {
      if (typeof name === 'string') this.cutNames.add(name.toLowerCase());
    }
  }

  private remove(parent: unknown, keys: ReadonlySet<PropertyKey>): void {
    if (isRecord(parent)) for (const key of keys) Reflect.deleteProperty(parent, key);
    if (!Array.isArray(parent)) return;
    const kept = [...parent.keys()].filter((index) => !keys.has(index));
    const origins = this.origins.get(parent);
    this.origins.set(
      parent,
      kept.map((index) => origins?.[index] ?? index),
    );
    kept.forEach((from, to) => (parent[to] = parent[from]));
    parent.length = kept.length;
  }
}
