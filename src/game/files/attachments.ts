/** The other files that a level names: a cave's `include`, and a Tiled map's tilesets and templates. */
import { z } from 'zod';
import { parseJson } from './envelope.ts';
import { FileError } from './problems.ts';
import { lowerKeys } from './schema.ts';
import { checkSize, type Source } from './source.ts';
import { yamlFile } from './yaml-file.ts';

const MOST_ATTACHMENTS = 256;
const NAMED_IN_XML = /\s(?:source|template)\s*=\s*"([^"<]{1,500})"/g;
const NAMED_IN_JSON = /"(?:source|template)"\s*:\s*("[^"]{1,500}")/g;
const PICTURE = /\.(png|jpe?g|gif|bmp|webp|svg)$/i;
const XML_ESCAPES: Record<string, string> = { '&amp;': '&', '&apos;': "'" };

function folderOf(path: string): string {
  return path.replace(/[^\\/]*$/, '');
}

/** The path from the level's folder to what the file at `from` names. Null if that leaves the folder. */
export function resolveWithin(from: string, written: string): string | null {
  if (/^([\\/]|\w+:)/.test(written)) return null;
  const parts: string[] = [];
  for (const part of (folderOf(from) + written).split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.join('/');
}

/** The attached file at a path from the level's folder, with a name that its errors can carry. */
export function attachment({ name, attached = {} }: Source, path: string | null): Source | null {
  return path !== null && Object.hasOwn(attached, path)
    ? { name: folderOf(name) + path, text: attached[path] }
    : null;
}

function includedBy(source: Source): string[] {
  if (!/\binclude["']?\s*:/i.test(source.text)) return [];
  try {
    return (
      z.object({ include: z.array(z.string()) }).safeParse(lowerKeys(yamlFile(source).data)).data?.include ??
      []
    );
  } catch (error) {
    // The loader will tell of it.
    if (error instanceof FileError) return [];
    throw error;
  }
}

function namedByTiled({ text }: Source): string[] {
  const inXml = [...text.matchAll(NAMED_IN_XML)].map(([, path]) =>
    path.replaceAll(/&amp;|&apos;/g, (escape) => XML_ESCAPES[escape]),
  );
  const inJson = [...text.matchAll(NAMED_IN_JSON)].map(([, quoted]) => String(parseJson(quoted)));
  return [...new Set([...inXml, ...inJson])].filter((path) => !PICTURE.test(path));
}

/** `read` is given only paths inside the level's folder, and returns null where there is no such file. */
export function withAttachments(source: Source, read: (path: string) => Source | null): Source {
  const attached = new Map<string, string>();
  const paths = new Set(
    [...includedBy(source), ...namedByTiled(source)].map((name) => resolveWithin('', name)),
  );
  let size = source.text.length;
  for (const path of paths) {
    const file = path === null || attached.size === MOST_ATTACHMENTS ? null : read(path);
    if (path === null || !file) continue;
    attached.set(path, file.text);
    checkSize(source.name, (size += file.text.length));
    for (const name of namedByTiled(file)) paths.add(resolveWithin(path, name));
  }
  return attached.size > 0 ? { ...source, attached: Object.fromEntries(attached) } : source;
}
