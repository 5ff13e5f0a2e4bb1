/**
 * Serialises simulation state as MessagePack, for saving, cloning and hashing. Unlike JSON it keeps -0, Infinity, maps
 * and typed arrays.
 */

import { decode as unpack, encode as pack, ExtensionCodec } from '@msgpack/msgpack';
import { hashOfBytes } from './checksum.ts';

const extensionCodec = new ExtensionCodec();

extensionCodec.register({
  type: 0,
  encode: (value) => (value instanceof Map ? encode([...value]) : null),
  decode: (bytes) => new Map(decode(bytes) as [unknown, unknown][]),
});

[Float64Array, Uint16Array, Uint8Array, Int8Array].forEach((Typed, index) => {
  extensionCodec.register({
    type: index + 1,
    // Pools are mostly empty, so their trailing zeroes are left out.
    encode(value) {
      if (!(value instanceof Typed)) return null;
      let used = value.length;
      while (used > 0 && Object.is(value[used - 1], 0)) used--;
      return encode([value.length, ...value.subarray(0, used)]);
    },
    decode(bytes) {
      const [length, ...used] = decode(bytes) as number[];
      return Object.assign(new Typed(length), used);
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

export function clone<Value>(value: Value): Value {
  return decode(encode(value)) as Value;
}

export function hash(value: unknown): string {
  return hashOfBytes(encode(value));
}
