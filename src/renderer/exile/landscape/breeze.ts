/** What bends plants: bodies that brush past, jets, winds and blasts. Lengths are tiles. */
import { isInside, type Area } from '../../../game/core/area.ts';
import { clamp, type Point } from '../../../game/core/maths.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** A push to the right, and how much the plant flutters. 1 is strong. */
export interface Push {
  lean: number;
  flutter: number;
}

const BODY_REACH = 0.6;
const JET = { behind: 1.3, reach: 1.7 };
/** Tiles/s: a wind that lays plants flat. */
const GALE = 18;
const BLAST = { seconds: 1.6, reach: 2.5, rate: 11 };

export class Breeze {
  private bodies: ReadonlyThing[] = [];
  private winds: (ReadonlyThing & { blows: Point })[] = [];
  private blasts: (Point & { radius: number; age: number })[] = [];

  blast({ x, y }: Point, radius: number): void {
    this.blasts.push({ x, y, radius, age: 0 });
  }

  advance(world: ReadonlyWorld, view: Area, seconds: number): void {
    this.blasts = this.blasts.filter((blast) => (blast.age += seconds) < BLAST.seconds);
    this.bodies = world.things.filter(
      (thing) => thing.isSolid && thing.body?.inverseMass !== 0 && isInside(view, thing),
    );
    this.winds = world.things.flatMap((thing) =>
      thing.type === 'wind' && isOn(world, thing.id)
        ? { ...thing, blows: specOf(world, thing, 'wind').blows }
        : [],
    );
  }

  at(x: number, y: number): Push {
    const push = { lean: 0, flutter: 0 };
    const addGust = (dx: number, dy: number, reach: number, strength: number, carry: number): number => {
      const near = Math.exp((-2 * (dx * dx + dy * dy)) / (reach * reach)) * strength;
      push.lean += near * ((2.2 * dx) / reach + carry);
      return near;
    };
    for (const body of this.bodies) {
      if (Math.abs(body.x - x) > 4 || Math.abs(body.y - y) > 4) continue;
      addGust(x - body.x, y - body.y, Math.min(1.2, body.halfWidth) + BODY_REACH, 1, 0.14 * body.vx);
      if (!body.suit) continue;
      const { thrust } = body.suit;
      const [dx, dy] = [x - body.x + JET.behind * thrust.x, y - body.y + JET.behind * thrust.y];
      push.flutter += 2 * addGust(dx, dy, JET.reach, Math.hypot(thrust.x, thrust.y), -0.7 * thrust.x);
    }
    for (const wind of this.winds) {
      if (Math.abs(wind.x - x) > wind.halfWidth + 0.5 || Math.abs(wind.y - y) > wind.halfHeight + 0.5)
        continue;
      push.lean += (0.9 * wind.blows.x) / GALE;
      push.flutter += 0.7 + Math.hypot(wind.blows.x, wind.blows.y) / GALE;
    }
    for (const { radius, age, ...blast } of this.blasts)
      addGust(
        x - blast.x,
        y - blast.y,
        radius * BLAST.reach,
        1.8 * Math.cos(BLAST.rate * age) * (1 - age / BLAST.seconds) ** 2,
        0,
      );
    push.lean = clamp(push.lean, -1, 1);
    return push;
  }
}
