/** Compressed data inside a text file. It is unpacked piece by piece, so that a small file cannot fill the memory. */
import { base64 } from '@scure/base';
import { deflateSync, Inflate } from 'fflate/browser';
import { fileError } from './problems.ts';
import { checkUnpackedSize } from './source.ts';

export type Unpacker = new (onData: (piece: Uint8Array) => void) => {
  push(piece: Uint8Array, isLast: boolean): void;
};

/** In bytes. Even at zstd's best ratio, a piece this small cannot swell far past the limit. */
const PIECE = 1024;

/** Deflate's levels. On a campaign's state, `fast` takes under half of the time, for a twelfth more size. */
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

/** Null if the data is damaged. It throws if there is too much, naming the `file`. */
export function decompress(file: string, bytes: Uint8Array, Stream: Unpacker): Uint8Array | null {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Stream((piece) => {
    pieces.push(piece.slice());
    size += piece.length;
  });
  for (let start = 0; start < bytes.length; start += PIECE) {
    try {
      stream.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length);
    } catch {
      return null;
    }
    checkUnpackedSize(file, size);
  }
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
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
