/**
 * Encodes a world's state in parts, so that an autosave need not stall a frame. Nearly all of a large cave is asleep,
 * and a sleeping group never changes, so each is encoded once, and ahead of time.
 */
import { stateOf } from '../../core/mode.ts';
import type { Thing } from '../../exile/rules/things/thing.ts';
import { decode, decodeEach, encode } from '../../files/codec.ts';
import type { Run } from '../run.ts';

/** The state, and any sleeping groups that it leaves out, end to end: thousands of arrays are slow to send to a worker. */
export type StateParts = readonly [state: Uint8Array, sleepers?: Uint8Array];

/** A group that wakes and sleeps again is a new array. */
const encodedGroups = new WeakMap<readonly Thing[], Uint8Array>();

function encodeGroup(group: readonly Thing[]): Uint8Array {
  // The encoder returns a view of a larger buffer, all of which would be kept.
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
  const groups = [...world.sleepers.values()].map(encodeGroup);
  const sleepers = new Uint8Array(groups.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const group of groups) {
    sleepers.set(group, at);
    at += group.length;
  }
  return [encode({ ...stateOf(world), sleepers: new Map() }), sleepers];
}

/** The same bytes as the whole state's. */
export function joinParts([state, sleepers]: StateParts): Uint8Array {
  if (!sleepers) return state;
  const groups = decodeEach(sleepers) as Thing[][];
  return encode({
    ...(decode(state) as object),
    sleepers: new Map(groups.map((group) => [group[0].serial, group])),
  });
}
