/** Setting a list's length is slow even when that changes nothing. */
export function truncate(items: unknown[], length: number): void {
  if (items.length > length) items.length = length;
}

/** A list that is refilled often. Only its first `count` items are valid. Emptying an array would free its memory. */
export class ReusableList<Item> {
  readonly items: Item[] = [];
  count = 0;

  add(item: Item): void {
    this.items[this.count++] = item;
  }

  includes(item: Item): boolean {
    return this.count > 0 && this.items.lastIndexOf(item, this.count - 1) >= 0;
  }
}

/** Removes items in place, without allocating, and keeps the order of the rest. */
export function removeWhere<Item>(items: Item[], shouldRemove: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (!shouldRemove(item)) items[kept++] = item;
  }
  truncate(items, kept);
}

/** `Object.keys` for a table whose keys are all known. */
export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

export function sortedKeys(table: object): string[] {
  return Object.keys(table).toSorted();
}

/** A copy with twice the capacity. */
export function doubled<Numbers extends Int8Array | Int32Array | Float64Array>(numbers: Numbers): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
