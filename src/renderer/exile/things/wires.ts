/** A line of arrows from a control to each thing that it works, so that the player need not guess. */
import { distance, lerp } from '../../../game/core/maths.ts';
import { targetsOf } from '../../../game/exile/rules/content.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { surfaceOf } from '../../../game/exile/rules/water.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { GREEN, ORANGE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import type { Sketch } from './sketch.ts';

/** In pixels, and pixels a second. The ends are left bare, so as not to hide what they join. */
const DASH = { spacing: 24, speed: 36, bareEnd: 14, longest: 40 * TILE };
const STRENGTH = { live: 0.85, dead: 0.7, spent: 0.25 };
const END_LIGHT = 2 * TILE;

export function drawWires({ world, layers, time, darkness }: Sketch, source: Thing): void {
  const spec = world.content.things.get(source.id);
  const isLive = isOn(world, source.id);
  for (const id of spec ? targetsOf(spec) : []) {
    const target = world.content.things.get(id);
    if (!target || world.destroyed.includes(id)) continue;
    // A flood has nothing at its centre to point to, so its wire follows the waterline.
    const end = target.type === 'flood' ? { x: target.x, y: surfaceOf(world, target) } : target;
    const [from, to] = [toPixels(source), toPixels(end)];
    const length = distance(from, to);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    // What has been left open for good no longer heeds its wire.
    const strength = world.wiring.get(id)?.isJammed ? STRENGTH.spent : STRENGTH[isLive ? 'live' : 'dead'];
    const first = DASH.bareEnd + (isLive ? (time * DASH.speed) % DASH.spacing : DASH.spacing / 2);
    for (let along = first; along < Math.min(length - DASH.bareEnd, DASH.longest); along += DASH.spacing) {
      const [x, y] = [lerp(from.x, to.x, along / length), lerp(from.y, to.y, along / length)];
      // Over the rock, since a wire often runs along a floor or through a wall.
      paint(layers.thoughts.draw('exile/wire-dash', x, y, angle), isLive ? GREEN : ORANGE, strength);
    }
    if (darkness > 0) layers.light.glow(to.x, to.y, END_LIGHT, WHITE, darkness);
  }
}
