/**
 * A screen's picture: a subject that is painted from the game's sprites, in front of a backdrop. The styles say only
 * where the subject goes, and the backdrop spreads from there to fill a frame of any shape.
 */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Texture } from 'pixi.js';
import type { Stage } from '../../../game/shooter/rules/content.ts';
import type { Needs } from '../../play/services.ts';
import { Brush, type Painter } from './brush.ts';
import { paintPlace, PLACE_SIZE } from './place.ts';

export type PictureDeps = Needs<'art' | 'content'>;

/** The side of a subject's square, in the units of its painter and of resources/backdrops. */
const SUBJECT_SIZE = 1000;
/** In pixels. The sprites have no more detail than this shows. */
const LARGEST_CANVAS = 2048;

interface PaintingProps {
  readonly deps: PictureDeps;
  /** It is painted again only when this changes. */
  readonly shows: string;
  readonly size: number;
  readonly paint: Painter;
  readonly look: string;
}

/** A square canvas with its origin in the middle. It stays empty until all of its art has been loaded. */
function Painting({ deps: { art, content }, shows, size, paint, look }: PaintingProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef({ state: '', missing: [] as readonly string[] });
  useLayoutEffect(() => {
    const element = canvas.current;
    const canvas2d = element?.getContext('2d');
    if (!element || !canvas2d) return;
    const side = Math.max(element.clientWidth, element.clientHeight) * devicePixelRatio;
    const pixels = Math.min(LARGEST_CANVAS, Math.ceil(side));
    const state = `${shows} at ${pixels}`;
    const { missing } = painted.current;
    const hasArrived = missing.length > 0 && missing.every((name) => art.get(name) !== Texture.EMPTY);
    if (state === painted.current.state && !hasArrived) return;
    Object.assign(element, { width: pixels, height: pixels });
    canvas2d.imageSmoothingQuality = 'high';
    const brush = new Brush(canvas2d, art, content);
    brush.at({ x: pixels / 2, y: pixels / 2, scale: pixels / size }, () => paint(brush));
    if (brush.missing.length > 0) canvas2d.reset();
    painted.current = { state, missing: brush.missing };
  });
  return <canvas class={look} ref={canvas} />;
}

interface Props extends Pick<PaintingProps, 'deps' | 'shows' | 'paint'> {
  /** The address of a drawing, or a stretch of a stage's own scenery. */
  readonly backdrop: string | { readonly stage: Stage; readonly stretch: number };
  readonly mood?: 'grim';
  /** Lettering, which is placed in the subject's square. */
  readonly children?: ComponentChildren;
}

export function Picture({ deps, backdrop, shows, paint, mood, children }: Props): JSX.Element {
  const isDrawing = typeof backdrop === 'string';
  return (
    <div class={`picture ${mood ?? ''}`}>
      {!isDrawing && (
        <Painting
          deps={deps}
          look="place"
          shows={`${backdrop.stage.id} ${backdrop.stretch}`}
          size={PLACE_SIZE}
          paint={(brush) => paintPlace(brush, backdrop.stage, backdrop.stretch)}
        />
      )}
      <div class="subject">
        {isDrawing && <img src={backdrop} alt="" draggable={false} />}
        <Painting deps={deps} look="actors" shows={shows} size={SUBJECT_SIZE} paint={paint} />
        {children}
      </div>
    </div>
  );
}
