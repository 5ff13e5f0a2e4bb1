/** Setting a list's length is slow even when that changes nothing. */
export function shorten(items: unknown[], length: number): void {
  if (items.length > length) items.length = length;
}

/** A list to fill again and again, whose first `count` items hold. Emptying an array would free its memory. */
export class Refill<Item> {
  readonly items: Item[] = [];
  count = 0;

  add(item: Item): void {
    this.items[this.count++] = item;
  }

  includes(item: Item): boolean {
    return this.count > 0 && this.items.lastIndexOf(item, this.count - 1) >= 0;
  }
}

/** Drops items in place and keeps the order of the rest, making no garbage. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (!isGone(item)) items[kept++] = item;
  }
  shorten(items, kept);
}

/** `Object.keys` for a table whose keys are all known. */
export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** The same numbers, with as much room again. */
export function doubled<Numbers extends Int32Array | Float64Array>(numbers: Numbers): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
