/**
 * Serialises simulation state as MessagePack, for saving, cloning and hashing. Unlike JSON it keeps -0, Infinity, maps
 * and typed arrays.
 */

import { decode as unpack, decodeMulti, encode as pack, ExtensionCodec } from '@msgpack/msgpack';
import { hashOfBytes } from './checksum.ts';

const LENGTH_BYTES = 4;

const extensionCodec = new ExtensionCodec();

extensionCodec.register({
  type: 0,
  encode: (value) => (value instanceof Map ? encode([...value]) : null),
  decode: (bytes) => new Map(decode(bytes) as [unknown, unknown][]),
});

[Float64Array, Uint16Array, Uint8Array, Int8Array].forEach((Typed, index) => {
  extensionCodec.register({
    type: index + 1,
    // Its length, and then its little-endian bytes. Pools are mostly empty, so their trailing zeroes are left out.
    encode(value) {
      if (!(value instanceof Typed)) return null;
      const own = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      let used = own.length;
      while (used > 0 && own[used - 1] === 0) used--;
      const bytes = new Uint8Array(LENGTH_BYTES + used);
      new DataView(bytes.buffer).setUint32(0, value.length);
      bytes.set(own.subarray(0, used), LENGTH_BYTES);
      return bytes;
    },
    decode(bytes) {
      const value = new Typed(new DataView(bytes.buffer, bytes.byteOffset).getUint32(0));
      new Uint8Array(value.buffer).set(bytes.subarray(LENGTH_BYTES));
      return value;
    },
  });
});

/** NaN bits differ between engines. MessagePack would turn `undefined` into null, and a Set into an empty object. */
function assertSerialisable(value: unknown): void {
  if (Number.isNaN(value) || value === undefined || value instanceof Set)
    throw new TypeError('State must not hold NaN, undefined or a Set');
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  for (const item of Object.values(value)) assertSerialisable(item);
}

/** The value must be a tree: state refers to other state by id, never by object reference. */
export function encode(value: unknown): Uint8Array {
  assertSerialisable(value);
  // As an integer, -0 would come back as 0.
  return pack(value, { extensionCodec, forceIntegerToFloat: true });
}

export function decode(bytes: Uint8Array): unknown {
  return unpack(bytes, { extensionCodec });
}

/** For values that were encoded one by one, and put end to end. */
export function decodeEach(bytes: Uint8Array): unknown[] {
  return [...decodeMulti(bytes, { extensionCodec })];
}

export function clone<Value>(value: Value): Value {
  return decode(encode(value)) as Value;
}

export function hash(value: unknown): string {
  return hashOfBytes(encode(value));
}
