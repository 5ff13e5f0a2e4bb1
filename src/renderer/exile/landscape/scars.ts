/** The marks that blasts leave on the rock's face. They are only drawn, and are not saved. */
import { isInside, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { FULL_TURN, QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { FIRE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { castAtRock } from '../light/occluders.ts';
import type { DrawContext } from '../things/draw-context.ts';
import { toPixels } from '../units.ts';

interface Scar extends Point {
  /** The direction into the rock. */
  readonly angle: number;
  /** From 0 to 1. */
  readonly severity: number;
  readonly madeAt: number;
}

const RAYS = 14;
const MAX_SCARS = 240;
/** A scar that is worse than this also chips the rock. */
const CHIPS_FROM = 0.45;
const COOLING_SECONDS = 3;
const PROBES = Array.from({ length: 8 }, (_, index) => (FULL_TURN * (index + 0.5)) / 8);

/** The direction into the rock at a point on its face. */
function inwardAngleAt(terrain: Terrain, { x, y }: Point): number {
  const inRock = PROBES.filter((angle) =>
    terrain.isRockAt(x + 0.3 * Math.cos(angle), y + 0.3 * Math.sin(angle)),
  );
  return Math.atan2(
    inRock.reduce((sum, angle) => sum + Math.sin(angle), 0),
    inRock.reduce((sum, angle) => sum + Math.cos(angle), 0),
  );
}

export class Scars {
  private scars: Scar[] = [];

  /** Returns the new scars' places, from which chips fly. */
  blast(terrain: Terrain, centre: Point, radius: number, time: number): Point[] {
    const span = { enter: 0, exit: 0 };
    const fresh = Array.from(
      { length: RAYS },
      (_, ray) => (FULL_TURN * (ray + 0.1 + 0.8 * randomAt(ray, this.scars.length, 0))) / RAYS,
    ).flatMap((heading) => {
      const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
      castAtRock(terrain, centre, dx, dy, radius, span);
      if (span.enter >= radius) return [];
      const place = { x: centre.x + dx * span.enter, y: centre.y + dy * span.enter };
      const severity = (1 - span.enter / radius) * Math.min(1, radius / 2);
      return { ...place, angle: inwardAngleAt(terrain, place), severity, madeAt: time };
    });
    this.scars = [...this.scars, ...fresh].slice(-MAX_SCARS);
    return fresh.filter(({ severity }) => severity > CHIPS_FROM);
  }

  draw({ layers, time }: DrawContext, view: Area): void {
    const shown = this.scars.filter((scar) => isInside(view, scar));
    for (const scar of shown) {
      const { x, y } = toPixels(scar);
      paint(
        layers.onRock.draw('cave-fittings/soot', x, y, scar.angle - QUARTER_TURN, 0.5 + scar.severity / 2),
        WHITE,
        0.35 + scar.severity,
      );
      const heat = scar.severity * (1 - (time - scar.madeAt) / COOLING_SECONDS);
      if (heat > 0) layers.glow.glow(x, y, 26, FIRE, 0.5 * heat);
    }
    for (const scar of shown) {
      const { x, y } = toPixels(scar);
      if (scar.severity > CHIPS_FROM)
        layers.onRock.draw('cave-fittings/chip', x, y, scar.angle - QUARTER_TURN, scar.severity).scale.x *=
          Math.sign(Math.sin(x));
    }
  }
}
