/** The files that a level references: a cave's `include`, and a Tiled map's tilesets and templates. */
import { outlineOf } from './outline.ts';
import { FileError } from './problems.ts';
import { isRecord } from './schema.ts';
import { checkSize, type Source } from './source.ts';

const MAX_ATTACHMENTS = 256;
/** The sources that a level's attachments were read as. A parse is cached by source, so the loader reuses them. */
const originals = new WeakMap<object, ReadonlyMap<string, Source>>();

function folderOf(path: string): string {
  return path.replace(/[^\\/]*$/, '');
}

/** Resolves a path written in the file `from`, relative to the level's folder. Null if it is outside that folder. */
export function resolveWithin(from: string, written: string): string | null {
  if (/^([\\/]|\w+:)/.test(written)) return null;
  const parts: string[] = [];
  for (const part of (folderOf(from) + written).split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.join('/');
}

/** The attached file at a path relative to the level's folder, named for error messages. */
export function attachment({ name, attached = {} }: Source, path: string | null): Source | null {
  if (path === null || !Object.hasOwn(attached, path)) return null;
  const file = { name: folderOf(name) + path, text: attached[path] };
  const original = originals.get(attached)?.get(path);
  return original?.name === file.name && original.text === file.text ? original : file;
}

function referencesIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(referencesIn);
  if (!isRecord(node)) return [];
  const own = [node.include, node.source, node.template].flat().filter((name) => typeof name === 'string');
  return [...own, ...referencesIn([node.tilesets, node.tileset, node.layers, node.objects])];
}

function referencesOf(source: Source): string[] {
  try {
    return referencesIn(outlineOf(source));
  } catch (error) {
    // The loader will report it.
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** `read` is given only paths inside the level's folder, and returns null where there is no such file. */
export function withAttachments(source: Source, read: (path: string) => Source | null): Source {
  const attached = new Map<string, Source>();
  const paths = new Set(referencesOf(source).map((name) => resolveWithin('', name)));
  let size = source.text.length;
  for (const path of paths) {
    const file = path === null || attached.size === MAX_ATTACHMENTS ? null : read(path);
    if (path === null || !file) continue;
    attached.set(path, file);
    checkSize(source.name, (size += file.text.length));
    for (const name of referencesOf(file)) paths.add(resolveWithin(path, name));
  }
  if (attached.size === 0) return source;
  const texts = Object.fromEntries([...attached].map(([path, { text }]) => [path, text]));
  originals.set(texts, attached);
  return { ...source, attached: texts };
}
