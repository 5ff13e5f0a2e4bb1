import type { SpecOf, ThingSpec } from '../rules/content.ts';
import type { Terrain } from '../rules/terrain/terrain.ts';

type Pad = SpecOf<'transporter'>;

/** In tiles. A thing that arrives within these horizontal and vertical distances of a pad falls onto it. */
const ACROSS = 1.5;
const DROP = 5;

/** The transporters whose chain of destinations leads into a cycle. Chains that end are excluded. */
export function circuitPadsOf(specs: readonly ThingSpec[], terrain: Terrain): Set<string> {
  const byTile = new Map<number, Pad>();
  const tileOf = (x: number, y: number): number => Math.floor(y) * terrain.width + Math.floor(x);
  const pads = specs.filter((spec) => spec.type === 'transporter');
  for (const pad of pads) {
    for (let y = pad.y - DROP; y <= pad.y + 1; y++) {
      for (let x = pad.x - ACROSS; x <= pad.x + ACROSS; x += 0.5) byTile.set(tileOf(x, y), pad);
    }
  }
  for (const pad of pads) byTile.set(tileOf(pad.x, pad.y), pad);
  const isEndless = new Map<Pad, boolean>();
  for (const first of pads) {
    const chain = new Set<Pad>();
    let pad: Pad | undefined = first;
    for (; pad && !chain.has(pad) && !isEndless.has(pad); pad = byTile.get(tileOf(pad.to.x, pad.to.y)))
      chain.add(pad);
    const leadsToCycle = pad !== undefined && (isEndless.get(pad) ?? true);
    for (const link of chain) isEndless.set(link, leadsToCycle);
  }
  return new Set(pads.filter((pad) => isEndless.get(pad)).map(({ id }) => id));
}
