import { expect, test } from 'vitest';
import { PadSetup, SETUP_STEPS } from '../../../src/renderer/input/pad-setup.ts';
import {
  canNavigateMenus,
  familyOf,
  IDLE,
  layoutOf,
  readPad,
  STANDARD_LAYOUT,
} from '../../../src/renderer/input/pads.ts';
import { DEFAULT_SETTINGS } from '../../../src/shared/settings.ts';

function pad(axes: number[], ...down: number[]) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index), value: 0 }));
  return { mapping: '' as const, axes, buttons };
}

test('the dead zone is round and can be set, and a stick keeps its direction outside it', () => {
  const tilts = (leftDeadZone: number) =>
    readPad(pad([0.24, 0.18, 0, 0]), STANDARD_LAYOUT, { ...DEFAULT_SETTINGS, leftDeadZone }, IDLE).tilts;
  expect(Math.max(...tilts(35).values())).toBe(0);
  // Neither part alone is beyond 25%.
  expect(tilts(25).get('PadLeftStickDown')).toBeCloseTo(0.043, 3);
  expect(tilts(25).get('PadLeftStickRight')).toBeCloseTo(0.057, 3);
});

test('a drifting stick presses nothing even with no dead zone, and a hovering one presses once', () => {
  let reading = IDLE;
  const pressed = [0.3, 0.55, 0.45, 0.65, 0.58, 0.66, 0.2].map((y) => {
    reading = readPad(pad([0, y, 0, 0]), STANDARD_LAYOUT, { ...DEFAULT_SETTINGS, leftDeadZone: 0 }, reading);
    return Number(reading.buttons.has('PadLeftStickDown'));
  });
  expect(pressed).toEqual([0, 0, 0, 1, 1, 1, 0]);
});

test('the set-up learns scattered buttons, an upside-down stick, triggers on axes, a hat and a missing control', () => {
  const REST = [0, 0, -1, 0, 0, -1, 3.29];
  const axis = (index: number, value: number) => pad(REST.with(index, value));
  const buttons = (...indices: number[]) => indices.map((index) => pad(REST, index));
  const [skip] = buttons(2);
  const moves = [
    ...buttons(2, 1, 3, 0, 11, 10, 6, 7),
    ...[
      [2, 1],
      [5, 1],
      [0, 1],
      [1, -1],
      [3, 1],
      [4, 1],
    ].map(([index, value]) => axis(index, value)),
    skip,
    ...[-1, 1 / 7, 5 / 7, -3 / 7].map((way) => axis(6, way)),
  ];
  const setup = new PadSetup();
  for (const state of [pad(REST, 5), pad(REST), ...moves.flatMap((move) => [move, move, pad(REST)])])
    setup.watch(state, 1 / 60);
  expect(setup.isDone).toBe(true);

  const read = (state: ReturnType<typeof pad>) => [
    ...readPad(state, setup.layout, DEFAULT_SETTINGS, IDLE).buttons,
  ];
  expect(moves.map(read)).toEqual(SETUP_STEPS.map(([name]) => [name === 'Pad11' ? 'Pad0' : name]));
  expect([read(pad(REST)), read(axis(1, 1)), read(axis(6, 1))]).toEqual([
    [],
    ['PadLeftStickUp'],
    ['Pad12', 'Pad14'],
  ]);
});

test('a pad is known by its maker', () => {
  const names = [
    'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
    'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)',
    '057e-2009-Pro Controller',
    'Some Arcade Stick',
  ];
  expect(names.map(familyOf)).toEqual(['xbox', 'playstation', 'nintendo', 'xbox']);
});

test.each([1, 4])(
  'the set-up learns triggers and a hat that read 0 until they move, pulled in %i steps',
  (steps) => {
    const REST = [0, 0, -1, 0, 0, -1, 9 / 7];
    const shown = REST.map(() => 0);
    const setup = new PadSetup();
    const show = (...down: number[]) => setup.watch(pad([...shown], ...down), 1 / 60);
    function move(axis: number, to: number, parts: number) {
      const ramp = Array.from(
        { length: parts },
        (_, part) => REST[axis] + ((to - REST[axis]) * (part + 1)) / parts,
      );
      for (const value of [...ramp, ...ramp.toReversed(), REST[axis]]) {
        shown[axis] = value;
        show();
      }
    }
    const tap = (button: number) => [show(button), show()];
    show();
    [0, 1, 2, 3, 9, 8, 4, 5].forEach(tap);
    for (const axis of [2, 5, 0, 1, 3, 4]) move(axis, 1, steps);
    tap(11);
    for (const way of [-1, 1 / 7, 5 / 7, -3 / 7]) move(6, way, 1);
    expect(setup.isDone).toBe(true);
    expect(setup.layout).toMatchObject({
      Pad6: { axis: 2, rest: -1, full: 1 },
      Pad15: { axis: 6, full: expect.closeTo(-3 / 7) },
    });
    const read = (axes: number[]) => [...readPad(pad(axes), setup.layout, DEFAULT_SETTINGS, IDLE).buttons];
    const afterRestart = REST.map(() => 0);
    expect([read(afterRestart), read(REST), read(afterRestart.with(5, 1))]).toEqual([[], [], ['Pad7']]);
  },
);

test('the set-up gets nowhere on one button, times out, and is cancelled by a long press', () => {
  const [tapped, held] = [new PadSetup(), new PadSetup()];
  for (let taps = 0; taps < 40; taps++) for (const down of [[], [1]]) tapped.watch(pad([0, 0], ...down), 0.1);
  expect([tapped.step, tapped.isCancelled]).toEqual([1, false]);
  tapped.watch(pad([0, 0]), 3);
  held.watch(pad([0, 0], 0), 2);
  expect([tapped.isCancelled, held.isCancelled]).toEqual([true, true]);
});

test('a stored layout that cannot work the menus is passed over', () => {
  const layout = { Pad0: { button: 1 } };
  const settings = { ...DEFAULT_SETTINGS, padLayouts: { Mine: layout } };
  expect([
    canNavigateMenus(layout),
    layoutOf({ ...pad([]), id: 'Mine', mapping: 'standard' }, settings),
  ]).toEqual([false, STANDARD_LAYOUT]);
});
