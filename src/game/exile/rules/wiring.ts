/**
 * Switches, plates, locks and braziers are sources; timers and logic relay signals; doors, winds, sliders and
 * transporters respond. Changes propagate immediately, so unchanged wiring costs nothing per tick.
 */
import { toTicks } from '../../core/time.ts';
import { targetsOf, type Cave, type ThingSpec } from './content.ts';
import { hasTrait } from './kinds/kinds.ts';
import type { ExileWorld, ReadonlyWorld } from './world.ts';

/** One thing's state in the wiring graph. Wiring is simulated everywhere, even for sleeping things. */
export interface Node {
  isOn: boolean;
  /** How many wires lead in, and how many of them are on. */
  readonly inputs: number;
  live: number;
  /** Its state is locked permanently, because its control was destroyed or its puzzle was solved. */
  isJammed: boolean;
}

export function startsOn(spec: ThingSpec): boolean {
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
    if (!('opens' in spec) && !hasTrait(spec, 'wired')) continue;
    wiring.set(spec.id, { isOn: startsOn(spec), inputs: inputs.get(spec.id) ?? 0, live: 0, isJammed: false });
  }
  return wiring;
}

/** Restores a node's initial state. Wires never leave a puzzle, so both ends of each are reset together. */
export function resetNode(world: ExileWorld, spec: ThingSpec): void {
  const node = world.wiring.get(spec.id);
  if (node) Object.assign(node, { isOn: startsOn(spec), live: 0, isJammed: false });
  world.timers.delete(spec.id);
  world.scratch.areFloodsStill = false;
}

export function isOn(world: ReadonlyWorld, id: string): boolean {
  return world.wiring.get(id)?.isOn ?? false;
}

/** A node's new state after one of its inputs has changed. */
function respond(world: ExileWorld, spec: ThingSpec, node: Node): boolean {
  if (spec.type === 'timer') {
    world.timers.set(spec.id, world.tick + toTicks(spec.seconds));
    return true;
  }
  if (spec.type === 'hinge') return node.isOn;
  if (spec.type !== 'logic') return !node.isOn;
  if (spec.rule === 'any') return node.live > 0;
  return node.live === node.inputs || (spec.rule === 'once' && node.isOn);
}

/** The loader rejects cycles in the wiring, so this recursion terminates. */
export function setSignal(world: ExileWorld, id: string, on: boolean): void {
  const node = world.wiring.get(id);
  const spec = world.content.things.get(id);
  if (!node || !spec || node.isJammed || node.isOn === on) return;
  node.isOn = on;
  world.scratch.areFloodsStill = false;
  for (const targetId of targetsOf(spec)) {
    const target = world.wiring.get(targetId);
    const targetSpec = world.content.things.get(targetId);
    if (!target || !targetSpec) continue;
    target.live += on ? 1 : -1;
    setSignal(world, targetId, respond(world, targetSpec, target));
  }
}

/** Locks a node and all downstream of it open, or toggled, so that destroying a control never blocks a route. */
export function jam(world: ExileWorld, id: string): void {
  const node = world.wiring.get(id);
  const spec = world.content.things.get(id);
  if (!node || !spec || node.isJammed) return;
  node.isOn = spec.type === 'door' || !startsOn(spec);
  node.isJammed = true;
  world.scratch.areFloodsStill = false;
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
