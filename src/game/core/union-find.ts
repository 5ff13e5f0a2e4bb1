/** Disjoint sets of integers. A set's root is its lowest item, and a set can be marked. It allocates only to grow. */
export class UnionFind {
  private parents = new Int32Array(0);
  private marks = new Uint8Array(0);

  /** Resets to `count` unmarked sets of one item each. */
  reset(count: number): void {
    if (count > this.parents.length) {
      this.parents = new Int32Array(2 * count);
      this.marks = new Uint8Array(2 * count);
    }
    for (let item = 0; item < count; item++) this.parents[item] = item;
    this.marks.fill(0, 0, count);
  }

  find(item: number): number {
    const { parents } = this;
    let root = item;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  union(a: number, b: number): void {
    const low = Math.min(this.find(a), this.find(b));
    const high = Math.max(this.find(a), this.find(b));
    this.parents[high] = low;
    this.marks[low] |= this.marks[high];
  }

  /** Marks the item's whole set. */
  mark(item: number): void {
    this.marks[this.find(item)] = 1;
  }

  isMarked(item: number): boolean {
    return this.marks[this.find(item)] === 1;
  }
}
