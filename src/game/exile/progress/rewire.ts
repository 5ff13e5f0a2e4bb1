/** Restores the wiring. Only sources, timers and latches are read from the save; the rest is derived from them. */
import { targetsOf, type ThingSpec } from '../rules/content.ts';
import { hasTrait } from '../rules/kinds/kinds.ts';
import { jam, startsOn, type Node } from '../rules/wiring.ts';
import type { ExileWorld } from '../rules/world.ts';
import type { NodeRecord } from './progress.ts';

function stateOf(spec: ThingSpec, { live, inputs }: Node, saved: NodeRecord | undefined): boolean {
  if (spec.type === 'timer') return (saved?.ticksLeft ?? null) !== null;
  if (spec.type === 'logic' && spec.rule === 'any') return live > 0;
  if (spec.type === 'logic')
    return (live > 0 && live === inputs) || (spec.rule === 'once' && saved?.isOn === true);
  // Each input wire that is on toggles its target.
  if (hasTrait(spec, 'wired') && spec.type !== 'hinge') return startsOn(spec) !== (live % 2 === 1);
  return saved?.isOn ?? false;
}

export function rewire(world: ExileWorld, records: readonly NodeRecord[]): void {
  const { things } = world.content;
  const saved = new Map(records.map((record) => [record.id, record]));
  const sources = new Map<string, string[]>();
  for (const spec of things.values()) {
    for (const target of targetsOf(spec))
      if (!sources.get(target)?.push(spec.id)) sources.set(target, [spec.id]);
  }
  for (const { id, isJammed } of records) if (isJammed) jam(world, id);

  const settled = new Set<string>();
  // The loader rejects cycles and long chains, so this recursion terminates.
  function settle(id: string): boolean {
    const node = world.wiring.get(id);
    const spec = things.get(id);
    if (!node || !spec || node.isJammed || settled.has(id)) return node?.isOn ?? false;
    settled.add(id);
    const record = saved.get(id);
    node.live = (sources.get(id) ?? []).filter(settle).length;
    node.isOn = stateOf(spec, node, record);
    if (spec.type === 'timer' && node.isOn) world.timers.set(id, world.tick + (record?.ticksLeft ?? 0));
    // A door that the player opened stays open, even if its wires have changed.
    if (spec.type === 'door' && record?.isOn && !node.isOn) jam(world, id);
    return node.isOn;
  }
  for (const id of world.wiring.keys()) settle(id);
}
