/**
 * Encodes a world's state in parts, so that an autosave need not stall a frame. Nearly all of a large cave is asleep,
 * and a sleeping group never changes, so each is encoded once, and ahead of time.
 */
import { stateOf } from '../../core/mode.ts';
import type { Thing } from '../../exile/rules/things/thing.ts';
import { decode, encode } from '../../files/codec.ts';
import type { Run } from '../run.ts';

/** The state, and then any sleeping groups that it leaves out. */
export type StateParts = readonly [Uint8Array, ...Uint8Array[]];

/** A group that wakes and sleeps again is a new array. */
const encodedGroups = new WeakMap<readonly Thing[], Uint8Array>();

function encodeGroup(group: readonly Thing[]): Uint8Array {
  // The encoder returns a view of a larger buffer, all of which a worker would be sent.
  const bytes = encodedGroups.get(group) ?? encode(group).slice();
  encodedGroups.set(group, bytes);
  return bytes;
}

/** Encodes up to `count` of the sleeping groups that have not been. */
export function encodeAhead({ world }: Run, count: number): void {
  let left = count;
  for (const group of world.mode === 'exile' ? world.sleepers.values() : []) {
    if (encodedGroups.has(group)) continue;
    encodeGroup(group);
    if (--left === 0) return;
  }
}

export function encodeInParts({ world }: Run): StateParts {
  if (world.mode !== 'exile') return [encode(stateOf(world))];
  return [
    encode({ ...stateOf(world), sleepers: new Map() }),
    ...[...world.sleepers.values()].map(encodeGroup),
  ];
}

/** The same bytes as the whole state's. */
export function joinParts([state, ...parts]: StateParts): Uint8Array {
  if (parts.length === 0) return state;
  const groups = parts.map((part) => decode(part) as Thing[]);
  return encode({
    ...(decode(state) as object),
    sleepers: new Map(groups.map((group) => [group[0].serial, group])),
  });
}
