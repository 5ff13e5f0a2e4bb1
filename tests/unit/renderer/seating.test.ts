import { expect, test } from 'vitest';
import { ARROWS, WASD, WAYS } from '../../../src/renderer/input/buttons.ts';
import { Source } from '../../../src/renderer/input/devices.ts';
import { MashGuard } from '../../../src/renderer/input/mash-guard.ts';
import { Seating } from '../../../src/renderer/input/seating.ts';
import { clashOfKeys } from '../../../src/renderer/shooter/screens/seats.tsx';
import { DEFAULT_SETTINGS } from '../../../src/shared/settings.ts';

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
  guard.ignores(null, 'Pad0');
  const swallowed = Array.from({ length: 10 }, () => {
    guard.advance(0.25);
    return guard.ignores({ interrupts: true }, 'Pad0');
  });
  expect(swallowed.indexOf(false)).toBe(7);
});

test('a first player who flies with the arrows gets other keys while the second has those, and is told', () => {
  const { seating } = sofa();
  const bindings = Object.fromEntries(WAYS.map((way) => [`shooter.move-${way}`, [ARROWS[way]]]));
  const settings = { ...DEFAULT_SETTINGS, bindings };
  seating.choose('shared-keys');
  const upOf = (player: number) => seating.bindingsOf(settings, 'shooter', player).get('move-up')?.buttons;
  expect([upOf(0), upOf(1)]).toEqual([[WASD.up], [ARROWS.up]]);
  const bereft = { ...settings, bindings: { ...bindings, 'shooter.bomb': [WASD.up] } };
  expect([DEFAULT_SETTINGS, settings, bereft].map(clashOfKeys)).toEqual([
    null,
    expect.stringContaining('gets the default ones'),
    expect.stringContaining('no key left for: fly up'),
  ]);
});
