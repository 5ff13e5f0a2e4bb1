/** Sprites from the atlas, in a menu or a HUD. */
import type { Texture } from 'pixi.js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../game/core/maths.ts';
import type { Art } from '../graphics/art.ts';

/** Where a sprite's pivot goes. */
export interface Placing extends Point {
  readonly rotation?: number;
  readonly scale?: number;
  readonly flip?: boolean;
}

/** A texture's left, top, width and height, in the pixels of its atlas. */
function atlasRectOf({ frame, source }: Texture): number[] {
  return [frame.x, frame.y, frame.width, frame.height].map((length) =>
    Math.round(length * source.resolution),
  );
}

/** Draws a sprite on a plain canvas, in game pixels. */
export function stamp(
  canvas2d: CanvasRenderingContext2D,
  texture: Texture,
  { x, y, rotation = 0, scale = 1, flip = false }: Placing,
): void {
  const { width, height, source, defaultAnchor: pivot = { x: 0, y: 0 } } = texture;
  const [left, top, across, down] = atlasRectOf(texture);
  canvas2d.save();
  canvas2d.translate(x, y);
  canvas2d.rotate(rotation);
  canvas2d.scale(flip ? -scale : scale, scale);
  canvas2d.translate(-pivot.x * width, -pivot.y * height);
  canvas2d.drawImage(source.resource as ImageBitmap, left, top, across, down, 0, 0, width, height);
  canvas2d.restore();
}

export function Icon({ art, name }: { art: Art; name: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const texture = art.get(name);
  const { source } = texture;
  const [x, y, width, height] = atlasRectOf(texture);
  useLayoutEffect(() => {
    // It has no image until its bundle has loaded. The effect then runs again.
    if (!source.resource) return;
    canvas.current
      ?.getContext('2d')
      ?.drawImage(source.resource as ImageBitmap, x, y, width, height, 0, 0, width, height);
  }, [source, x, y, width, height]);
  return <canvas class="icon" ref={canvas} width={width} height={height} />;
}
