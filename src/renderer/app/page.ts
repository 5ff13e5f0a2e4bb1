function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no #${id}`);
  return found;
}

/** The DOM elements of index.html. */
export class Page {
  readonly canvas = element('scene', HTMLCanvasElement);
  readonly interface = element('interface', HTMLDivElement);
  private textScale = 1;

  scaleText(scale: number): void {
    if (scale !== this.textScale) document.documentElement.style.setProperty('--text-scale', String(scale));
    this.textScale = scale;
  }

  /** Sets data attributes on the body, for CSS, tests and tools to read. */
  describe(facts: Readonly<Record<string, string>>): void {
    const { dataset } = document.body;
    for (const [name, value] of Object.entries(facts)) {
      if (dataset[name] !== value) dataset[name] = value;
    }
  }
}
