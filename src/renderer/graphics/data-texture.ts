import { BufferImageSource, Texture } from 'pixi.js';

/** RGBA bytes that are written on the CPU. They stay in memory, so they survive a lost context. */
export class DataTexture {
  readonly bytes: Uint8ClampedArray;
  readonly texture: Texture;

  constructor(
    readonly width: number,
    readonly height: number,
    addressMode: 'clamp-to-edge' | 'repeat' = 'clamp-to-edge',
  ) {
    this.bytes = new Uint8ClampedArray(4 * width * height);
    const resource = new Uint8Array(this.bytes.buffer);
    const format = { format: 'rgba8unorm', alphaMode: 'no-premultiply-alpha' } as const;
    this.texture = new Texture({
      source: new BufferImageSource({ resource, width, height, addressMode, ...format }),
    });
  }

  upload(): void {
    this.texture.source.update();
  }

  destroy(): void {
    this.texture.destroy(true);
  }
}
