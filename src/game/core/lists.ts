/** Drops items in place and keeps the order of the rest, making no garbage. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (!isGone(item)) items[kept++] = item;
  }
  items.length = kept;
}

/** `Object.keys` for a table whose keys are all known. */
export function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
