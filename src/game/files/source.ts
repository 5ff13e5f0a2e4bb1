import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fileError } from './problems.ts';

/** A text file, and the name to use in its error messages. */
export interface Source {
  readonly name: string;
  readonly text: string;
  /** The text of each file that this one references, by path relative to this one's folder. */
  readonly attached?: Readonly<Record<string, string>>;
  /** True if embedded in a save or a replay. An earlier release may have accepted what this one would reject. */
  readonly isCarried?: boolean;
}

/** Reads a built-in content file, by its path under resources/. */
export type ContentReader = (path: string) => Source;

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE: number = 32 * MEGABYTE;

export function checkSize(name: string, bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw fileError(name, null, `the file is larger than the limit of ${LARGEST_FILE / MEGABYTE} MB`);
}

export function checkUnpackedSize(name: string, bytes: number): void {
  if (bytes <= LARGEST_FILE) return;
  throw fileError(name, null, `the file unpacks to more than the limit of ${LARGEST_FILE / MEGABYTE} MB`);
}

/** The 1-based line number of a character offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
  return line;
}

function causeOfZeroes(text: string): string {
  const written = text.replaceAll('\0', '');
  if (written === '' || written.startsWith('{"farfall"'))
    return 'this file is damaged: it holds zeroes, as after a power cut; use another copy';
  return 'this is not a text file, or not one in UTF-8; the game reads YAML, JSON and Tiled’s XML';
}

/**
 * Decodes UTF-8, or UTF-16 with a byte-order mark, and normalises line endings. Rejects legacy code pages, since a
 * wrong guess would garble the text.
 */
export function decodeSource(name: string, bytes: Uint8Array): Source {
  checkSize(name, bytes.length);
  const text = legacyHookDecode(bytes)
    .replaceAll(/\r\n?/g, '\n')
    // Text copied from a web page comes with no-break spaces.
    .replaceAll('\u00a0', ' ');
  if (text.includes('\0')) throw fileError(name, null, causeOfZeroes(text));
  const unreadable = text.indexOf('\ufffd');
  if (unreadable >= 0)
    throw fileError(name, lineAt(text, unreadable), 'a letter here is not in UTF-8; save the file as UTF-8');
  return { name, text };
}
