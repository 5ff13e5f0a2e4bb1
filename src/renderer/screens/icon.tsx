import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Art } from '../graphics/art.ts';

/** A sprite from the atlas, in a menu or a HUD. */
export function Icon({ art, name }: { art: Art; name: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frame, source } = art.get(name);
  const [x, y, width, height] = [frame.x, frame.y, frame.width, frame.height].map((length) =>
    Math.round(length * source.resolution),
  );
  useLayoutEffect(() => {
    canvas.current
      ?.getContext('2d')
      ?.drawImage(source.resource as ImageBitmap, x, y, width, height, 0, 0, width, height);
  }, [source, x, y, width, height]);
  return <canvas class="icon" ref={canvas} width={width} height={height} />;
}
