/** Compressed data inside a text file. Decompression is streamed, so that a small file cannot exhaust memory. */
import { base64 } from '@scure/base';
import { deflateSync, Inflate } from 'fflate/browser';
import { fileError } from './problems.ts';
import { checkUnpackedSize } from './source.ts';

export type Unpacker = new (onData: (chunk: Uint8Array) => void) => {
  push(chunk: Uint8Array, isLast: boolean): void;
};

/** Bytes per chunk. Even at zstd's best ratio, a chunk this small cannot expand far past the size limit. */
const CHUNK_SIZE = 1024;

/** Deflate levels. On a campaign's state, `fast` takes under half the time, and its output is about 8% larger. */
const LEVELS = { fast: 3, small: 9 } as const;

export function pack(bytes: Uint8Array, aim: keyof typeof LEVELS = 'small'): string {
  return base64.encode(deflateSync(bytes, { level: LEVELS[aim] }));
}

/** Null if the text is not base64. */
export function fromBase64(text: string): Uint8Array | null {
  try {
    return base64.decode(text.replaceAll(/\s/g, ''));
  } catch {
    return null;
  }
}

/** Null if the data is corrupt. Throws an error that names `file` if the output exceeds the size limit. */
export function decompress(file: string, bytes: Uint8Array, Stream: Unpacker): Uint8Array | null {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Stream((chunk) => {
    chunks.push(chunk.slice());
    size += chunk.length;
  });
  for (let start = 0; start < bytes.length; start += CHUNK_SIZE) {
    try {
      stream.push(bytes.subarray(start, start + CHUNK_SIZE), start + CHUNK_SIZE >= bytes.length);
    } catch {
      return null;
    }
    checkUnpackedSize(file, size);
  }
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** The reverse of `pack`. */
export function unpack(file: string, packed: string): Uint8Array {
  const bytes = fromBase64(packed);
  const unpacked = bytes && decompress(file, bytes, Inflate);
  if (!unpacked) throw fileError(file, null, 'this file is damaged: it cannot be unpacked; use another copy');
  return unpacked;
}
