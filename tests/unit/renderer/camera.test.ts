import { expect, test } from 'vitest';
import { isInside, type Area } from '../../../src/game/core/area.ts';
import type { Point } from '../../../src/game/core/maths.ts';
import { markSolved } from '../../../src/game/exile/rules/puzzles.ts';
import { Camera } from '../../../src/renderer/exile/camera/camera.ts';
import { framingOf } from '../../../src/renderer/exile/camera/framing.ts';
import { Gaze } from '../../../src/renderer/exile/camera/gaze.ts';
import { towardsOpenAir } from '../../../src/renderer/exile/camera/open-air.ts';
import { cave, explorerIn, hall, hold, player, put } from '../../support/game.ts';

const STILL = { x: 0, y: 0 };

function settledView(framing: Area | null, explorer: Point, isScanning = false) {
  const camera = new Camera();
  camera.fit(1920, 1080);
  for (let frame = 0; frame < 300; frame++) {
    camera.show(framing, isScanning ? 'scan' : 'puzzle', 1 / 60);
    camera.follow(explorer, { velocity: STILL, gaze: STILL, air: STILL, panning: STILL }, 1 / 60);
  }
  return camera.view();
}

function puzzleWith(...parts: Point[]) {
  const things = parts.map(({ x, y }, index) => put('switch', `part-${index}`, x, y));
  const room = { id: 'room', at: [0, 0], size: [80, 30], things, hints: ['Look.'], solved: { on: 'part-0' } };
  return cave(hall(80, 30), [player(8, 6)], { rooms: [room] }).world;
}

test('the view stays close in a large puzzle, takes in every part while scanning, and closes in once it is solved', () => {
  const explorer = { x: 8, y: 6 };
  const parts = [
    { x: 5, y: 4 },
    { x: 30, y: 18 },
  ];
  const world = puzzleWith(...parts);
  expect(settledView(framingOf(world, explorerIn(world)), explorer).height).toBeLessThan(16);
  const view = settledView(framingOf(world, explorerIn(world)), explorer, true);
  expect(parts.map((part) => isInside(view, part, -1))).toEqual([true, true]);
  markSolved(world, world.content.puzzles[0]);
  expect(settledView(framingOf(world, explorerIn(world)), explorer).height).toBeCloseTo(11.5);
});

test('a puzzle that is too large to show never takes the view off the explorer', () => {
  const explorer = { x: 1, y: 1 };
  const world = puzzleWith({ x: 20, y: 10 }, { x: 78, y: 28 });
  const view = settledView(framingOf(world, explorerIn(world)), explorer);
  expect(isInside(view, explorer, -2)).toBe(true);
  expect(view.height).toBeLessThan(16);
});

test('the view leads an aim that is being steered, and otherwise the flight', () => {
  const gazeAfterBackingOff = (isAiming: boolean) => {
    const run = cave(hall(80, 10), [player(8, 5)]);
    const gaze = Object.assign(new Gaze(), { isAiming });
    let way = STILL;
    hold(run, 120, { aim: [-1, 0], move: [1, 0] }, () => {
      way = gaze.advance(explorerIn(run.world), run.world.tick, 1 / 60);
    });
    return way.x;
  };
  expect([gazeAfterBackingOff(true), gazeAfterBackingOff(false)]).toEqual([-1, 1]);
});

test('the view is drawn up from a floor, and not at all in open air', () => {
  const { terrain } = cave(hall(80, 30), [player(8, 5)]).world.content;
  expect(towardsOpenAir(terrain, { x: 40, y: 29.5 }).y).toBeLessThan(-3);
  expect(towardsOpenAir(terrain, { x: 40, y: 15 })).toEqual({ x: expect.closeTo(0), y: expect.closeTo(0) });
});
