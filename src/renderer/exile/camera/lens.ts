import { centreOf, grow, type Area } from '../../../game/core/area.ts';
import { lerp, lerpPoint, type Point } from '../../../game/core/maths.ts';
import { TILE } from '../units.ts';

/** In tiles. A window as narrow as 4:3 shows a little more height, so that a room still fits across it. */
const VIEW_HEIGHT = 11.5;
const MIN_WIDTH = 17.5;
export const MAX_ZOOM_OUT = 1.9;

/** Maps the cave to a pane of the window. With one explorer, or two who are close, the pane is the whole window. */
export class Lens {
  /** In tiles: the place at the middle of the pane. */
  readonly centre: Point = { x: 0, y: 0 };
  /** The view's size as a multiple of its normal size, up to `MAX_ZOOM_OUT`. */
  zoomOut = 1;
  /** In CSS pixels. */
  window: Area = { left: 0, top: 0, width: 1, height: 1 };
  pane: Area = this.window;
  /** From 0 to 1: how far the pane has come apart from the rest of the window. */
  private apart = 0;

  /** CSS pixels per game pixel, when not zoomed out. */
  get baseScale(): number {
    return Math.min(this.window.height / VIEW_HEIGHT, this.window.width / MIN_WIDTH) / TILE;
  }

  get scale(): number {
    return this.baseScale / this.zoomOut;
  }

  get isWhole(): boolean {
    return this.pane === this.window;
  }

  /** The place that gives the backdrop and the light. As two panes join, both come to have the same one. */
  get focus(): Point {
    const middle = this.toWorld(centreOf(this.window));
    return lerpPoint(middle, this.centre, this.apart);
  }

  fit(width: number, height: number, pane?: Area): void {
    this.window = { left: 0, top: 0, width, height };
    this.pane = pane ?? this.window;
  }

  /** At 0 it is the same as `whole`. Just above that it is a pane of that picture, and at 1 the same as `own`. */
  blend(whole: Lens, own: Lens, apart: number): void {
    this.fit(whole.window.width, whole.window.height, apart > 0 ? own.pane : undefined);
    const shared = whole.toWorld(centreOf(this.pane));
    this.centre.x = lerp(shared.x, own.centre.x, apart);
    this.centre.y = lerp(shared.y, own.centre.y, apart);
    this.zoomOut = lerp(whole.zoomOut, own.zoomOut, apart);
    this.apart = apart;
  }

  /** The size in tiles of a part of the window, at a given `zoomOut`. */
  protected sizeAt(zoomOut: number, { width, height }: Area = this.pane): Point {
    const tile = (this.baseScale * TILE) / zoomOut;
    return { x: width / tile, y: height / tile };
  }

  /** What the pane shows, in tiles, with a margin on each side. */
  view(margin = 0, zoomOut = this.zoomOut): Area {
    const { x: width, y: height } = this.sizeAt(zoomOut);
    return grow({ left: this.centre.x - width / 2, top: this.centre.y - height / 2, width, height }, margin);
  }

  /** The same for the whole window, of which the pane is a crop. */
  windowView(margin = 0, zoomOut = this.zoomOut): Area {
    const { x: width, y: height } = this.sizeAt(zoomOut, this.window);
    const { x, y } = this.toWorld(centreOf(this.window));
    return grow({ left: x - width / 2, top: y - height / 2, width, height }, margin);
  }

  /** From tiles to CSS pixels. */
  toWindow({ x, y }: Point): Point {
    const [middle, tile] = [centreOf(this.pane), this.scale * TILE];
    return { x: middle.x + (x - this.centre.x) * tile, y: middle.y + (y - this.centre.y) * tile };
  }

  /** From CSS pixels to tiles. */
  toWorld({ x, y }: Point): Point {
    const [middle, tile] = [centreOf(this.pane), this.scale * TILE];
    return { x: this.centre.x + (x - middle.x) / tile, y: this.centre.y + (y - middle.y) / tile };
  }
}
