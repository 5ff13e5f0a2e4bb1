/**
 * Switches, plates, locks and braziers are sources; timers and logic pass signals on; doors, winds, sliders
 * and transporters obey. Changes spread at once, so a tick costs nothing where nothing changes.
 */
import { toTicks } from '../../core/time.ts';
import { targetsOf, WORKABLE, type Cave, type ThingSpec } from './content.ts';
import type { ExileWorld, Node } from './world.ts';

function startsOn(spec: ThingSpec): boolean {
  if ('open' in spec) return spec.open;
  return 'on' in spec && spec.on;
}

export function createWiring(cave: Cave): Map<string, Node> {
  const inputs = new Map<string, number>();
  for (const spec of cave.things.values()) {
    for (const target of targetsOf(spec)) inputs.set(target, (inputs.get(target) ?? 0) + 1);
  }
  const wiring = new Map<string, Node>();
  for (const spec of cave.things.values()) {
    if (!('opens' in spec) && !WORKABLE.includes(spec.type)) continue;
    wiring.set(spec.id, { isOn: startsOn(spec), inputs: inputs.get(spec.id) ?? 0, live: 0, isJammed: false });
  }
  return wiring;
}

/** As the level starts it. A puzzle's wires stay within it, so all of their ends are reset together. */
export function resetNode(world: ExileWorld, spec: ThingSpec): void {
  const node = world.wiring.get(spec.id);
  if (node) Object.assign(node, { isOn: startsOn(spec), live: 0, isJammed: false });
  world.timers.delete(spec.id);
}

export function isOn(world: ExileWorld, id: string): boolean {
  return world.wiring.get(id)?.isOn ?? false;
}

/** What a node becomes when one of its inputs has changed. */
function respond(world: ExileWorld, spec: ThingSpec, node: Node): boolean {
  if (spec.type === 'timer') {
    world.timers.set(spec.id, world.tick + toTicks(spec.seconds));
    return true;
  }
  if (spec.type !== 'logic') return !node.isOn;
  if (spec.rule === 'any') return node.live > 0;
  return node.live === node.inputs || (spec.rule === 'once' && node.isOn);
}

/** The loader refuses wiring that runs in a circle, so this always ends. */
export function setSignal(world: ExileWorld, id: string, on: boolean): void {
  const node = world.wiring.get(id);
  const spec = world.content.things.get(id);
  if (!node || !spec || node.isJammed || node.isOn === on) return;
  node.isOn = on;
  for (const targetId of targetsOf(spec)) {
    const target = world.wiring.get(targetId);
    const targetSpec = world.content.things.get(targetId);
    if (!target || !targetSpec) continue;
    target.live += on ? 1 : -1;
    setSignal(world, targetId, respond(world, targetSpec, target));
  }
}

/** Wrecking a control must never seal a way: all that it worked is left open, or worked, for good. */
export function jam(world: ExileWorld, id: string): void {
  const node = world.wiring.get(id);
  const spec = world.content.things.get(id);
  if (!node || !spec || node.isJammed) return;
  node.isOn = spec.type === 'door' || !startsOn(spec);
  node.isJammed = true;
  for (const target of targetsOf(spec)) jam(world, target);
}

export function runTimers(world: ExileWorld): void {
  if (world.timers.size === 0) return;
  for (const [id, endsAt] of world.timers) {
    if (world.tick < endsAt) continue;
    world.timers.delete(id);
    setSignal(world, id, false);
  }
}
