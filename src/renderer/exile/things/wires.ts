/** For the scanner: a line of arrows from a source to each thing that it operates. */
import { distance, lerp } from '../../../game/core/maths.ts';
import { angleTo } from '../../../game/core/trig.ts';
import { targetsOf } from '../../../game/exile/rules/content.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { surfaceOf } from '../../../game/exile/rules/water.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { GREEN, ORANGE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import type { DrawContext } from './draw-context.ts';

/** In pixels, and pixels per second. The ends have no dashes, so as not to hide the things that they join. */
const DASH = { spacing: 24, speed: 36, bareEnd: 14, longest: 40 * TILE };
const STRENGTH = { live: 0.85, dead: 0.7, spent: 0.25 };

export function drawWires({ world, layers, time }: DrawContext, source: ReadonlyThing): void {
  const spec = world.content.things.get(source.id);
  const isLive = isOn(world, source.id);
  for (const id of spec ? targetsOf(spec) : []) {
    const target = world.content.things.get(id);
    if (!target || world.destroyed.includes(id)) continue;
    // A flood has nothing at its centre to point to, so its wire follows the waterline.
    const end = target.type === 'flood' ? { x: target.x, y: surfaceOf(world, target) } : target;
    const [from, to] = [toPixels(source), toPixels(end)];
    const length = distance(from, to);
    const angle = angleTo(from, to);
    // A jammed target no longer responds to its wire.
    const strength = world.wiring.get(id)?.isJammed ? STRENGTH.spent : STRENGTH[isLive ? 'live' : 'dead'];
    const first = DASH.bareEnd + (isLive ? (time * DASH.speed) % DASH.spacing : DASH.spacing / 2);
    for (let along = first; along < Math.min(length - DASH.bareEnd, DASH.longest); along += DASH.spacing) {
      const [x, y] = [lerp(from.x, to.x, along / length), lerp(from.y, to.y, along / length)];
      paint(layers.scanner.draw('exile/wire-dash', x, y, angle), isLive ? GREEN : ORANGE, strength);
    }
  }
}
