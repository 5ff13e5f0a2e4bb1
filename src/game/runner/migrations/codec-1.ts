/** Reads the binary encoding in which a version 1 save holds its state. */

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
type TypedArray = Float64Array | Uint16Array | Uint8Array;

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

export function decode1(bytes: Uint8Array): unknown {
  return read(new Reader(bytes));
}
