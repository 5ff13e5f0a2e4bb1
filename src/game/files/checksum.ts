/** Stored files hold these checksums, so they must never change. */

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const TAG = { number: 3, string: 4, list: 5 };

type Checked = number | string | readonly Checked[];

function mix(bits: number, byte: number): number {
  return Math.imul(bits ^ byte, FNV_PRIME);
}

/** Hashes a count as an unsigned LEB128. */
function mixCount(bits: number, count: number): number {
  return count > 0x7f ? mixCount(mix(bits, (count & 0x7f) | 0x80), count >>> 7) : mix(bits, count);
}

/** Hashes a tag, then a little-endian double, a string's length and UTF-16 units, or a list's length and items. */
function mixValue(before: number, value: Checked): number {
  if (typeof value === 'number')
    return new Uint8Array(Float64Array.of(value).buffer).reduce(mix, mix(before, TAG.number));
  if (typeof value !== 'string') return value.reduce(mixValue, mixCount(mix(before, TAG.list), value.length));
  let bits = mixCount(mix(before, TAG.string), value.length);
  for (let index = 0; index < value.length; index++) bits = mixCount(bits, value.charCodeAt(index));
  return bits;
}

function toHex(bits: number): string {
  return (bits >>> 0).toString(16).padStart(8, '0');
}

/** FNV-1a, as eight hex digits. */
export function hashOfBytes(bytes: Uint8Array): string {
  let bits = FNV_OFFSET;
  for (let index = 0; index < bytes.length; index++) bits = mix(bits, bytes[index]);
  return toHex(bits);
}

export function checksum(value: Checked): string {
  return toHex(mixValue(FNV_OFFSET, value));
}
