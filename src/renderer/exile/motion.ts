/** What moves between ticks and is the same for every player: positions, figures, ropes and dials. */
import { isInside, type Area } from '../../game/core/area.ts';
import { lerpPoint, type Point } from '../../game/core/maths.ts';
import { wrapAngle } from '../../game/core/trig.ts';
import type { ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';
import type { ContentReader } from '../../game/files/source.ts';
import type { FrameTime } from '../graphics/scene.ts';
import { Animations } from './figures/animation.ts';
import { readFigures, type Figures } from './figures/figure-file.ts';
import { Ropes } from './things/ropes.ts';
import { Scales } from './things/scales.ts';

/** In tiles, outside a view: the reach of a figure's light, and half the length of the longest. */
const ANIMATED_WITHIN = 11;

export class Motion {
  readonly figures: Figures;
  readonly animations: Animations;
  readonly scales = new Scales();
  readonly ropes = new Ropes();
  /** In seconds. */
  time = 0;
  /** Where each thing was before the latest tick. */
  private readonly before = new WeakMap<Point, Point & { angle: number }>();
  private between = 1;

  constructor(
    readonly world: ReadonlyWorld,
    content: ContentReader,
  ) {
    this.figures = readFigures(content);
    this.animations = new Animations(world, this.figures);
  }

  beforeTick(): void {
    for (const thing of this.world.things) {
      const place = this.before.get(thing) ?? { x: 0, y: 0, angle: 0 };
      place.angle = thing.turn?.angle ?? 0;
      place.x = thing.x;
      place.y = thing.y;
      this.before.set(thing, place);
    }
  }

  /** In tiles, interpolated between the last two ticks. A teleport is not interpolated. */
  positionOf(thing: Point | ReadonlyThing): Point {
    const before = this.before.get(thing);
    if (!before || ('warpedAt' in thing && thing.warpedAt >= this.world.tick - 1)) return thing;
    return lerpPoint(before, thing, this.between);
  }

  angleOf(thing: ReadonlyThing): number {
    const angle = thing.turn?.angle ?? 0;
    return angle - (1 - this.between) * wrapAngle(angle - (this.before.get(thing)?.angle ?? angle));
  }

  /** `views` are what the players saw in the last frame. */
  advance({ seconds, between }: FrameTime, views: readonly Area[]): void {
    this.time += seconds;
    this.between = between;
    this.scales.advance(this.world, seconds);
    this.animations.advance(seconds, (place) => views.some((view) => isInside(view, place, ANIMATED_WITHIN)));
  }
}
