/** resvg packs its PNGs for speed. Deflating them again saves a seventh, and changes no pixel. */
import { crc32, deflateSync, inflateSync } from 'node:zlib';

/** In bytes. A chunk is its data's length, a type, the data, and a checksum of the last two. */
const SIGNATURE = 8;
const WORD = 4;

interface Chunk {
  readonly type: string;
  readonly data: Buffer;
}

function chunksOf(png: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE; at < png.length;) {
    const start = at + 2 * WORD;
    const end = start + png.readUInt32BE(at);
    chunks.push({ type: png.toString('latin1', at + WORD, start), data: png.subarray(start, end) });
    at = end + WORD;
  }
  return chunks;
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(WORD);
  bytes.writeUInt32BE(value);
  return bytes;
}

function bytesOf({ type, data }: Chunk): Buffer {
  const body = Buffer.concat([Buffer.from(type, 'latin1'), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

export function repack(png: Buffer): Buffer {
  const chunks = chunksOf(png);
  const pixels = chunks.filter(({ type }) => type === 'IDAT');
  const data = deflateSync(inflateSync(Buffer.concat(pixels.map((chunk) => chunk.data))));
  const repacked = chunks.toSpliced(chunks.indexOf(pixels[0]), pixels.length, { type: 'IDAT', data });
  return Buffer.concat([png.subarray(0, SIGNATURE), ...repacked.map(bytesOf)]);
}
