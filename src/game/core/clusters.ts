/** Numbered items that are joined into clusters, each known by its lowest number (a union-find). It makes no garbage. */
export class Clusters {
  private parents = new Int32Array(0);
  private marks = new Uint8Array(0);

  /** Starts again with so many items, each alone and unmarked. */
  reset(count: number): void {
    if (count > this.parents.length) {
      this.parents = new Int32Array(2 * count);
      this.marks = new Uint8Array(2 * count);
    }
    for (let item = 0; item < count; item++) this.parents[item] = item;
    this.marks.fill(0, 0, count);
  }

  firstOf(item: number): number {
    const { parents } = this;
    let first = item;
    while (parents[first] !== first) {
      parents[first] = parents[parents[first]];
      first = parents[first];
    }
    return first;
  }

  join(a: number, b: number): void {
    const first = Math.min(this.firstOf(a), this.firstOf(b));
    const second = Math.max(this.firstOf(a), this.firstOf(b));
    this.parents[second] = first;
    this.marks[first] |= this.marks[second];
  }

  /** Marks the item's whole cluster. */
  mark(item: number): void {
    this.marks[this.firstOf(item)] = 1;
  }

  isMarked(item: number): boolean {
    return this.marks[this.firstOf(item)] === 1;
  }
}
