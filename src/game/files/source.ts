// The Node build declares a `require`, which clashes with the one that electron-vite adds to the main bundle.
import { strFromU8 } from 'fflate/browser';
import { fileError } from './problems.ts';

/** A text file, with the name that its errors should carry. */
export interface Source {
  readonly name: string;
  readonly text: string;
  /** The texts of the other files that it names, each by its path from this one's folder. */
  readonly attached?: Readonly<Record<string, string>>;
}

/** Gives a file of the game's own content, by its path under resources/. */
export type ContentReader = (path: string) => Source;

const LETTERS_AT_ONCE = 4096;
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

/** Counted from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
  return line;
}

function fromUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const units = new Uint16Array(Math.floor(bytes.length / 2)).map((_, index) =>
    view.getUint16(2 * index, littleEndian),
  );
  let text = '';
  for (let start = 0; start < units.length; start += LETTERS_AT_ONCE)
    text += String.fromCharCode(...units.subarray(start, start + LETTERS_AT_ONCE));
  return text;
}

function toText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return fromUtf16(bytes, true);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return fromUtf16(bytes, false);
  // With no byte-order mark, UTF-16 shows in the empty halves of its first two letters.
  if (bytes[0] > 0 && bytes[1] === 0 && bytes[3] === 0) return fromUtf16(bytes, true);
  if (bytes[1] > 0 && bytes[0] === 0 && bytes[2] === 0) return fromUtf16(bytes, false);
  const text = strFromU8(bytes);
  // Bytes that are not UTF-8 come from an editor that saves in a Western code page.
  return text.includes('\ufffd') ? strFromU8(bytes, true) : text;
}

/** Reads text as editors really save it: UTF-8 or UTF-16, with any line endings. */
export function decodeSource(name: string, bytes: Uint8Array): Source {
  checkSize(name, bytes.length);
  const text = toText(bytes)
    .replace(/^\ufeff/, '')
    .replaceAll(/\r\n?/g, '\n')
    // Text copied from a web page comes with no-break spaces.
    .replaceAll('\u00a0', ' ');
  if (text.includes('\0'))
    throw fileError(name, null, 'this is not a text file; the game reads YAML, JSON and Tiled’s XML');
  return { name, text };
}
