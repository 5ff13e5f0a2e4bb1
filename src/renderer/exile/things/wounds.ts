/** The bar over what has just been harmed, which shows that an attack is working and how much is left to do. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { isFixture, kindOf, type Thing } from '../../../game/exile/rules/things/thing.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import { BLACK, GOLD, RED } from '../../graphics/colours.ts';
import { TILE } from '../units.ts';
import type { Sketch } from './sketch.ts';

const SHOWN_FOR = toTicks(4);
const FADES_IN = toTicks(0.5);
/** In pixels. It goes under its thing, since thoughts go over. */
const BAR = { shortest: 40, longest: 130, thickness: 5, rim: 1.5, gap: 10 };
/** The size of effects/line. */
const LINE = { length: 8, thickness: 1.8 };

/** From 0 to 1. The foe that an encounter turns on keeps its bar from the first blow to the last. */
export function woundShownOf(world: ExileWorld, thing: Thing): number {
  // A torch shows how much of it is left.
  if (thing.serial === world.explorer.carrying && thing.burning > 0 && !thing.mind) return 1;
  if (thing.health >= thing.fullHealth || (!thing.mind && !isFixture(thing))) return 0;
  const isQuarry = world.content.puzzles.some(
    ({ music, solved }) =>
      music !== null && solved.some((goal) => goal.is === 'gone' && goal.thing === thing.id),
  );
  return isQuarry ? 1 : clamp((thing.hurtAt + SHOWN_FOR - world.tick) / FADES_IN, 0, 1);
}

export function drawWound({ world, layers }: Sketch, thing: Thing, at: Point): void {
  const alpha = woundShownOf(world, thing);
  if (alpha === 0) return;
  const length = clamp(2 * thing.halfWidth * TILE, BAR.shortest, BAR.longest);
  // A barrier reaches to the floor, so its bar lies across it.
  const y = thing.mind || !isFixture(thing) ? at.y + thing.halfHeight * TILE + BAR.gap : at.y;

  function drawBar(share: number, rim: number, colour: number): void {
    const bar = layers.marks.draw('effects/line', at.x - length / 2 - rim, y);
    bar.tint = colour;
    bar.alpha = alpha;
    bar.scale.set((length * share + 2 * rim) / LINE.length, (BAR.thickness + 2 * rim) / LINE.thickness);
  }

  drawBar(1, BAR.rim, BLACK);
  drawBar(thing.health / thing.fullHealth, 0, kindOf(thing).side === 'blockade' ? RED : GOLD);
}
