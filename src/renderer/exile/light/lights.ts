/** The lights of one frame. Drawers state them afresh, as they do sprites. */
import { distance, type Point } from '../../../game/core/maths.ts';
import { TILE } from '../units.ts';

/** In tiles. */
export interface Light extends Point {
  readonly radius: number;
  readonly colour: number;
  readonly strength: number;
}

/** A light that is worth a shadow map. */
export interface Lamp extends Light {
  /** How strongly it shows in the fog. */
  readonly haze: number;
  /** In tiles: how far behind its opening in the rock a spotlight's apex lies, which makes it wide from the start. */
  readonly depth: number;
  /** A unit vector and the cosine of the half angle, for a spotlight. */
  readonly cone: (Point & { readonly cosine: number }) | null;
}

export interface LampOptions {
  readonly haze?: number;
  readonly depth?: number;
  /** Radians. */
  readonly cone?: { readonly direction: number; readonly halfAngle: number };
}

/** A lamp fades to nothing at this many times its range, so that it is still plainly lit at its range. */
const FADE_OUT = 1.3;
/** In tiles. */
const CROWDED_WITHIN = 3;
const USUAL_HAZE = 0.12;

/** The fraction of a lamp's strength that is left, given the square of the fraction of its radius. The shader repeats it. */
export function lampFalloff(squared: number): number {
  return squared >= 1 ? 0 : (1 - squared) ** 2 / (1 + 3 * squared);
}

export class Lights {
  readonly glows: Light[] = [];
  readonly lamps: Lamp[] = [];

  /** A small, soft light, with the falloff of `Layer.glow`. Lengths are game pixels. */
  glow(x: number, y: number, radius: number, colour: number, strength = 1): void {
    if (strength > 0) this.glows.push({ x: x / TILE, y: y / TILE, radius: radius / TILE, colour, strength });
  }

  /** `at` is in game pixels, and `range` in tiles, as the rules measure light. */
  lamp(
    at: Point,
    range: number,
    colour: number,
    strength: number,
    { haze = USUAL_HAZE, depth = 0, cone }: LampOptions = {},
  ): void {
    if (strength <= 0 || range <= 0) return;
    const spot = cone && {
      x: Math.cos(cone.direction),
      y: Math.sin(cone.direction),
      cosine: Math.cos(cone.halfAngle),
    };
    const place = { x: at.x / TILE, y: at.y / TILE };
    // A swarm of lamps is hardly brighter than one, or it would white out whatever it is around.
    const crowding = spot
      ? 0
      : this.lamps.reduce(
          (sum, other) =>
            sum +
            (other.cone ? 0 : other.strength * Math.max(0, 1 - distance(other, place) / CROWDED_WITHIN)),
          0,
        );
    this.lamps.push({
      ...place,
      radius: range * FADE_OUT,
      colour,
      strength: strength / (1 + (2 * crowding) / strength),
      haze,
      depth,
      cone: spot ?? null,
    });
  }

  clear(): void {
    this.glows.length = this.lamps.length = 0;
  }
}
