/**
 * The one encoding of simulation state, which serves saving, cloning and hashing.
 * Unlike JSON it keeps -0, Infinity, maps and typed arrays. It takes plain trees only:
 * state refers to other state by id, never by pointer.
 */

const TAG = {
  null: 0,
  false: 1,
  true: 2,
  number: 3,
  string: 4,
  list: 5,
  record: 6,
  map: 7,
  floats: 8,
  bytes: 9,
  words: 10,
};
const FIRST_CAPACITY = 4096;
/** In bytes, for a count of 32 bits. */
const LONGEST_COUNT = 5;

type TypedArray = Float64Array | Uint16Array | Uint8Array;

class Writer {
  private bytes = new Uint8Array(FIRST_CAPACITY);
  private view = new DataView(this.bytes.buffer);
  private length = 0;

  private makeRoom(size: number): void {
    if (this.length + size <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + size));
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  /** Seven bits to a byte, with the top bit set on all but the last. There must be room. */
  private putCount(value: number): void {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = (rest & 0x7f) | 0x80;
    this.bytes[this.length++] = rest;
  }

  byte(value: number): void {
    this.makeRoom(1);
    this.bytes[this.length++] = value;
  }

  count(value: number): void {
    this.makeRoom(LONGEST_COUNT);
    this.putCount(value);
  }

  number(value: number): void {
    // A NaN's bits differ between engines, and one in the state is always a fault.
    if (Number.isNaN(value)) throw new TypeError('State holds a NaN');
    this.makeRoom(Float64Array.BYTES_PER_ELEMENT);
    this.view.setFloat64(this.length, value, true);
    this.length += Float64Array.BYTES_PER_ELEMENT;
  }

  string(value: string): void {
    this.makeRoom(LONGEST_COUNT * (1 + value.length));
    this.putCount(value.length);
    for (let index = 0; index < value.length; index++) this.putCount(value.charCodeAt(index));
  }

  written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}

class Reader {
  private readonly view: DataView;
  private offset = 0;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  byte(): number {
    return this.view.getUint8(this.offset++);
  }

  count(): number {
    const byte = this.byte();
    return byte > 0x7f ? (byte & 0x7f) + this.count() * 0x80 : byte;
  }

  number(): number {
    this.offset += Float64Array.BYTES_PER_ELEMENT;
    return this.view.getFloat64(this.offset - Float64Array.BYTES_PER_ELEMENT, true);
  }

  string(): string {
    return this.many(() => String.fromCharCode(this.count())).join('');
  }

  /** Reads a count, then that many items. */
  many<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.count(); left > 0; left--) items.push(item());
    return items;
  }
}

/** Pools are mostly empty, so their trailing zeroes are left out. */
function writeTypedArray(writer: Writer, array: TypedArray, tag: number): void {
  let used = array.length;
  while (used > 0 && Object.is(array[used - 1], 0)) used--;
  writer.byte(tag);
  writer.count(array.length);
  writer.count(used);
  for (let index = 0; index < used; index++) {
    if (tag === TAG.floats) writer.number(array[index]);
    else if (tag === TAG.words) writer.count(array[index]);
    else writer.byte(array[index]);
  }
}

function writeRecord(writer: Writer, record: object): void {
  const keys = Object.keys(record);
  const items = Object.values(record);
  writer.byte(TAG.record);
  writer.count(keys.length);
  for (let index = 0; index < keys.length; index++) {
    writer.string(keys[index]);
    write(writer, items[index]);
  }
}

function write(writer: Writer, value: unknown): void {
  if (value === null) {
    writer.byte(TAG.null);
  } else if (typeof value === 'boolean') {
    writer.byte(value ? TAG.true : TAG.false);
  } else if (typeof value === 'number') {
    writer.byte(TAG.number);
    writer.number(value);
  } else if (typeof value === 'string') {
    writer.byte(TAG.string);
    writer.string(value);
  } else if (value instanceof Float64Array) {
    writeTypedArray(writer, value, TAG.floats);
  } else if (value instanceof Uint16Array) {
    writeTypedArray(writer, value, TAG.words);
  } else if (value instanceof Uint8Array) {
    writeTypedArray(writer, value, TAG.bytes);
  } else if (Array.isArray(value)) {
    writer.byte(TAG.list);
    writer.count(value.length);
    for (const item of value) write(writer, item);
  } else if (value instanceof Map) {
    writer.byte(TAG.map);
    write(writer, [...value]);
  } else if (typeof value === 'object' && Object.getPrototypeOf(value) === Object.prototype) {
    writeRecord(writer, value);
  } else {
    throw new TypeError(`State must be plain data, but holds ${Object.prototype.toString.call(value)}`);
  }
}

function fill<Typed extends TypedArray>(array: Typed, values: number[]): Typed {
  array.set(values);
  return array;
}

function read(reader: Reader): unknown {
  const tag = reader.byte();
  switch (tag) {
    case TAG.null:
      return null;
    case TAG.false:
    case TAG.true:
      return tag === TAG.true;
    case TAG.number:
      return reader.number();
    case TAG.string:
      return reader.string();
    case TAG.list:
      return reader.many(() => read(reader));
    case TAG.record:
      return Object.fromEntries(reader.many(() => [reader.string(), read(reader)]));
    case TAG.map:
      return new Map(read(reader) as [unknown, unknown][]);
    case TAG.floats:
      return fill(
        new Float64Array(reader.count()),
        reader.many(() => reader.number()),
      );
    case TAG.words:
      return fill(
        new Uint16Array(reader.count()),
        reader.many(() => reader.count()),
      );
    case TAG.bytes:
      return fill(
        new Uint8Array(reader.count()),
        reader.many(() => reader.byte()),
      );
    default:
      throw new RangeError(`Unknown tag ${tag} in encoded state`);
  }
}

export function encode(value: unknown): Uint8Array {
  const writer = new Writer();
  write(writer, value);
  return writer.written();
}

export function decode(bytes: Uint8Array): unknown {
  return read(new Reader(bytes));
}

export function clone<Value>(value: Value): Value {
  return decode(encode(value)) as Value;
}

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

export function hash(value: unknown): string {
  return hashOfBytes(encode(value));
}

/** FNV-1a, as eight hex digits. */
export function hashOfBytes(bytes: Uint8Array): string {
  let bits = FNV_OFFSET;
  for (const byte of bytes) bits = Math.imul(bits ^ byte, FNV_PRIME);
  return (bits >>> 0).toString(16).padStart(8, '0');
}
