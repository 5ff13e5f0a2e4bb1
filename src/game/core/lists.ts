/** Setting a list's length is slow even when that changes nothing. */
export function shorten(items: unknown[], length: number): void {
  if (items.length > length) items.length = length;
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
