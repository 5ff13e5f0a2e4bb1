import { Container } from 'pixi.js';
import type { Art } from '../graphics/art.ts';
import { Layer } from '../graphics/layer.ts';
import { Lights } from './light/lights.ts';

/** The layers of a cave, from the back. All but `front` are in game pixels. */
export class CaveLayers {
  // In the fog.
  readonly landmarks: Layer;
  readonly haze: Layer;
  // Solid, and lit. The water and then the landscape go between `flashes` and `onRock`.
  readonly plants: Layer;
  readonly matter: Layer;
  readonly fittings: Layer;
  readonly things: Layer;
  readonly flashes: Layer;
  readonly surface: Layer;
  readonly onRock: Layer;
  // Shining by themselves.
  readonly glow: Layer;
  readonly bloom: Layer;
  /** Plants in front of the play, in CSS pixels. */
  readonly front: Layer;
  /** What the scanner shows. */
  readonly scanner: Layer;
  /** Shots and aiming aids. */
  readonly marks: Layer;
  readonly light = new Lights();
  private readonly all: Layer[] = [];

  constructor(art: Art) {
    const layer = (blend?: 'add'): Layer => this.all[this.all.push(new Layer(art, blend)) - 1];
    this.landmarks = layer();
    this.haze = layer('add');
    this.plants = layer();
    this.matter = layer();
    this.fittings = layer();
    this.things = layer();
    this.flashes = layer('add');
    this.surface = layer();
    this.onRock = layer();
    this.glow = layer('add');
    this.bloom = layer('add');
    this.front = layer();
    this.scanner = layer();
    this.marks = layer();
  }

  finish(): void {
    for (const layer of this.all) layer.finish();
  }
}

export function grouped(...parts: (Layer | Container)[]): Container {
  return new Container({ children: parts.map((part) => (part instanceof Layer ? part.container : part)) });
}
