interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What the player's own keyboard has printed on each key. */
export class KeyboardLayout {
  private readonly printed = new Map<string, string>();

  constructor() {
    this.refresh();
    // The layout may have been changed meanwhile.
    window.addEventListener('focus', () => this.refresh());
  }

  labelOf(code: string): string | undefined {
    return this.printed.get(code)?.toUpperCase();
  }

  /** Only Chromium lists the layout. Elsewhere it is learnt from the keys as they are pressed. */
  learn({ code, key, shiftKey }: KeyboardEvent): void {
    if (key.trim().length === 1 && !shiftKey) this.printed.set(code, key);
  }

  private refresh(): void {
    (navigator as KeyboardApi).keyboard
      ?.getLayoutMap()
      .then((layout) => layout.forEach((key, code) => this.printed.set(code, key)))
      // A page inside a frame is refused, and then goes by the names of a US keyboard.
      .catch(() => {});
  }
}
