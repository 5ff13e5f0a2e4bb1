/** A health bar, for an encounter's main enemy and a torch in hand. The scanner shows one on all that is damaged. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import { kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import { healthOf, isFixture, type ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { isCarried, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { BLACK, GOLD, RED } from '../../graphics/colours.ts';
import { TILE } from '../units.ts';
import type { DrawContext } from './draw-context.ts';

/** In pixels. The bar goes under its thing, since thought bubbles go above. */
const BAR = { shortest: 40, longest: 130, thickness: 5, rim: 1.5, gap: 10 };
/** The size of effects/line. */
const LINE = { length: 8, thickness: 1.8 };

/** The bar's alpha, from 0 to 1. */
export function healthBarAlpha(world: ReadonlyWorld, thing: ReadonlyThing, scanner: number): number {
  // A torch shows how much of it is left.
  if (isCarried(world, thing) && thing.burning > 0 && !thing.mind) return 1;
  if (thing.type === 'limb') return thing.health < thing.fullHealth ? scanner : 0;
  if (thing.health >= thing.fullHealth || (!thing.mind && !isFixture(thing))) return 0;
  const isMainEnemy = world.content.puzzles.some(
    ({ music, solved }) =>
      music !== null && solved.some((goal) => goal.is === 'gone' && goal.thing === thing.id),
  );
  return isMainEnemy ? 1 : scanner;
}

export function drawHealthBar(
  { world, layers, scanner }: DrawContext,
  thing: ReadonlyThing,
  at: Point,
): void {
  const alpha = healthBarAlpha(world, thing, scanner);
  if (alpha === 0) return;
  const length = clamp(2 * thing.halfWidth * TILE, BAR.shortest, BAR.longest);
  // A barrier reaches to the floor, so its bar lies across it.
  const y = thing.mind || !isFixture(thing) ? at.y + thing.halfHeight * TILE + BAR.gap : at.y;

  function drawBar(fraction: number, rim: number, colour: number): void {
    const bar = layers.marks.draw('effects/line', at.x - length / 2 - rim, y);
    bar.tint = colour;
    bar.alpha = alpha;
    bar.scale.set((length * fraction + 2 * rim) / LINE.length, (BAR.thickness + 2 * rim) / LINE.thickness);
  }

  drawBar(1, BAR.rim, BLACK);
  drawBar(healthOf(thing), 0, kindOf(thing).side === 'blockade' ? RED : GOLD);
}
