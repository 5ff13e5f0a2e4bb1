import type { TextureSource } from 'pixi.js';

/** Blending between texels is a third of what a texture costs to draw on software WebGL. */
export function smoothen({ style }: TextureSource, isSmooth: boolean): void {
  const filter = isSmooth ? 'linear' : 'nearest';
  if (style.magFilter === filter) return;
  style.magFilter = style.minFilter = filter;
  style.update();
}
