import { expect, test } from 'vitest';
import { Source } from '../../../src/renderer/input/devices.ts';
import { MashGuard } from '../../../src/renderer/input/mash-guard.ts';
import { Seating } from '../../../src/renderer/input/seating.ts';

function sofa() {
  const keys = new Source(null, 0);
  const [first, second, third] = [1, 2, 3].map((serial) => new Source({} as Gamepad, serial));
  const devices = { keys, latest: first, sources: [keys, first] };
  return { devices, seating: new Seating(devices), keys, first, second, third };
}

test('a pad that comes back after play has gone on is the second player’s again', () => {
  const { devices, seating, keys, first, second, third } = sofa();
  seating.choose(second);
  second.lostAfter = 2;
  seating.seat(2);
  expect(seating.sourcesOf(1)).toEqual([keys]);
  devices.sources.push(third);
  seating.seat(2);
  expect([seating.sourcesOf(0), seating.sourcesOf(1)]).toEqual([[keys, first], [third]]);
});

test('after a load, the next pad to be pressed is the second player’s', () => {
  const { devices, seating, second } = sofa();
  seating.seat(2);
  devices.sources.push(second);
  seating.seat(2);
  expect(seating.sourcesOf(1)).toEqual([second]);
});

test('a second player who chose the keyboard keeps it', () => {
  const { devices, seating, keys, second } = sofa();
  seating.choose(keys);
  devices.sources.push(second);
  seating.seat(2);
  expect(seating.sourcesOf(1)).toEqual([keys]);
});

test('tapping that goes on from play is ignored for two seconds, and no longer', () => {
  const guard = new MashGuard();
  guard.swallows(null);
  const swallowed = Array.from({ length: 10 }, () => {
    guard.advance(0.25);
    return guard.swallows({ interrupts: true });
  });
  expect(swallowed.indexOf(false)).toBe(7);
});
