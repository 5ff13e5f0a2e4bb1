import { Container, RenderTexture, Sprite } from 'pixi.js';
import type { Art } from './art.ts';
import type { Display } from './display.ts';
import { Layer } from './layer.ts';

/** Light is soft, so few texels serve for any window. */
const WIDTH = 144;
const HEIGHT = 72;

/** Ambient light plus coloured lights, which the scene is multiplied by. It is redrawn on every frame. */
export class LightMap {
  readonly lights: Layer;
  /** Goes over the scene. */
  readonly shade: Sprite;
  private readonly texture = RenderTexture.create({ width: WIDTH, height: HEIGHT });
  private readonly root = new Container();

  constructor(art: Art) {
    this.lights = new Layer(art, 'add');
    this.root.addChild(this.lights.container);
    this.shade = new Sprite({ texture: this.texture, blendMode: 'multiply' });
  }

  /** `scene` is the container whose coordinates the lights were given in. */
  render(display: Display, scene: Container, ambient: number): void {
    const across = WIDTH / display.width;
    const down = HEIGHT / display.height;
    this.lights.container.scale.set(scene.scale.x * across, scene.scale.y * down);
    this.lights.container.position.set(scene.x * across, scene.y * down);
    this.shade.setSize(display.width, display.height);
    if (display.renderer.gl.isContextLost()) return;
    display.renderer.render({ container: this.root, target: this.texture, clearColor: ambient });
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.texture.destroy(true);
  }
}
