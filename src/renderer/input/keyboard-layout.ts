interface KeyboardApi {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Maps key codes to their labels in the player's keyboard layout. */
export class KeyboardLayout {
  private readonly printed = new Map<string, string>();

  constructor() {
    this.refresh();
    // The layout may have changed while the window was unfocused.
    window.addEventListener('focus', () => this.refresh());
  }

  labelOf(code: string): string | undefined {
    return this.printed.get(code)?.toUpperCase();
  }

  /** Only Chromium exposes the layout. In other browsers it is learnt from key presses. */
  learn({ code, key, shiftKey }: KeyboardEvent): void {
    if (key.trim().length === 1 && !shiftKey) this.printed.set(code, key);
  }

  private refresh(): void {
    (navigator as KeyboardApi).keyboard
      ?.getLayoutMap()
      .then((layout) => layout.forEach((key, code) => this.printed.set(code, key)))
      // This is refused inside an iframe. Labels then fall back to the US layout.
      .catch(() => {});
  }
}
