import type { TextureSource } from 'pixi.js';

/** Sets linear or nearest filtering. Linear filtering is a third of a texture's draw cost on software WebGL. */
export function setSmoothing({ style }: TextureSource, isSmooth: boolean): void {
  const filter = isSmooth ? 'linear' : 'nearest';
  if (style.magFilter === filter) return;
  style.magFilter = style.minFilter = filter;
  style.update();
}
