/** Doors, controls, turrets and the other fixtures. */
import type { Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { FULL_TURN, QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Bar, CommonSpec } from '../../../game/exile/rules/content.ts';
import { isAlert, READYING } from '../../../game/exile/rules/minds/mind.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { GREEN, MAGENTA, ORANGE, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import { drawMuzzleWarning } from './warnings.ts';
import {
  DEAD,
  drawPiece,
  lamp,
  mountingOf,
  part,
  radiusOfGlow,
  shifted,
  type Drawer,
  type Sketch,
} from './sketch.ts';

/** On is green and steady, and off is amber and slowly blinking, so that colour is not the only sign. */
function stateLamp(sketch: Sketch, thing: Thing, at: Point): void {
  if (isOn(sketch.world, thing.id)) lamp(sketch, at, GREEN);
  else lamp(sketch, at, ORANGE, 0.55 + 0.3 * Math.sin(sketch.time * 3));
}

/** A place so many tiles along a bar, from its top or left end. */
function alongBar(spec: CommonSpec & Bar, tiles: number): Point {
  const offset = (tiles - spec.length / 2) * TILE;
  return shifted(toPixels(spec), spec.flat ? offset : 0, spec.flat ? 0 : offset);
}

/**
 * Lays pieces back from the bar's moving end, so that they slide with it. The last is squeezed into the
 * housing.
 */
function drawBar(sketch: Sketch, thing: Thing, spec: CommonSpec & Bar, name: string, showing: number): void {
  for (let end = showing; end > 0; end--) {
    const length = Math.min(1, end);
    drawPiece(sketch, thing, name, {
      at: alongBar(spec, end - length),
      rotation: spec.flat ? -QUARTER_TURN : 0,
      scale: { x: 1, y: length + 0.015 },
    });
  }
}

export const drawDoor: Drawer = (sketch, door) => {
  const spec = specOf(sketch.world, door, 'door');
  const turn = spec.flat ? -QUARTER_TURN : 0;
  const showing = spec.length * (1 - door.travel);
  drawBar(sketch, door, spec, 'exile/door-bar', showing);
  part(sketch, door, 'door-tip', alongBar(spec, Math.max(0.3, showing - 0.2)), turn);
  for (const end of [alongBar(spec, 0.13), alongBar(spec, spec.length - 0.08)])
    part(sketch, door, 'door-cap', end, turn);
  stateLamp(sketch, door, alongBar(spec, 0.13));
};

function fence(type: 'grate' | 'bars', sprite: string): Drawer {
  return (sketch, thing) => {
    const spec = specOf(sketch.world, thing, type);
    drawBar(sketch, thing, spec, sprite, spec.length);
    for (const end of [0.05, spec.length - 0.05])
      part(sketch, thing, 'grate-cap', alongBar(spec, end), spec.flat ? QUARTER_TURN : 0);
    // Nobody should find one in the dark by flying into it.
    for (let along = 1 / 2; along < spec.length; along++) {
      const { x, y } = alongBar(spec, along);
      sketch.layers.light.glow(x, y, TILE, WHITE, sketch.darkness / 2);
    }
  };
}

export const drawGrate: Drawer = fence('grate', 'exile/grate');
export const drawBars: Drawer = fence('bars', 'cave-machines/bars');

export const drawSwitch: Drawer = (sketch, lever, at) => {
  sketch.layers.light.glow(at.x, at.y, 70, WHITE);
  paint(
    sketch.layers.bloom.draw('effects/ring', at.x, at.y, 0, 0.3 + 0.2 * (sketch.time % 1)),
    WHITE,
    0.6 * (1 - (sketch.time % 1)),
  );
  part(sketch, lever, 'switch', at);
  part(sketch, lever, 'switch-lever', at, isOn(sketch.world, lever.id) ? 0.9 : -0.9);
  stateLamp(sketch, lever, at);
};

/** It is drawn over the landscape, whose turf would hide it. */
export const drawPlate: Drawer = (sketch, plate, at) => {
  const { marks, light } = sketch.layers;
  marks.draw('exile/plate', at.x, at.y + plate.travel * 3 - 4);
  marks.draw('exile/plate-base', at.x, at.y);
  light.glow(at.x, at.y, 70, WHITE, sketch.darkness);
  for (const side of [-1, 1]) stateLamp(sketch, plate, shifted(at, side * 44, -3));
};

export const drawLock: Drawer = (sketch, lock, at) => {
  part(sketch, lock, 'lock', at);
  stateLamp(sketch, lock, shifted(at, 0, -10));
};

export const drawLogic: Drawer = (sketch, logic, at) => {
  sketch.layers.fittings.draw('exile/logic', at.x, at.y);
  stateLamp(sketch, logic, at);
};

export const drawTimer: Drawer = (sketch, timer, at) => {
  const { world, layers } = sketch;
  const left = (world.timers.get(timer.id) ?? world.tick) - world.tick;
  layers.fittings.draw('exile/timer', at.x, at.y);
  layers.fittings.draw(
    'exile/timer-hand',
    at.x,
    at.y,
    (-FULL_TURN * left) / toTicks(specOf(world, timer, 'timer').seconds),
  );
  layers.light.glow(at.x, at.y, 90, left > 0 ? GREEN : WHITE, 0.6);
};

/**
 * Asleep, its eye is dim and its barrel drawn in. It lights as it tracks, and its muzzle swells before a
 * shot.
 */
export const drawTurret: Drawer = (sketch, turret, at) => {
  const { world, layers } = sketch;
  const { mind } = turret;
  if (!mind) return;
  const build = AMMO[specOf(world, turret, 'turret').ammo].homing > 0 ? 'seeker' : 'shell';
  const isOff = mind.sleepsUntil === Infinity;
  const isAwake = isAlert(world, mind) && turret.frozen === 0 && !isOff;
  const along = (reach: number): Point =>
    shifted(at, Math.cos(mind.angle) * reach, Math.sin(mind.angle) * reach);
  const recoil = Math.max(0, mind.restsUntil - world.tick - 50) * 0.45;
  const mounting = mountingOf(sketch, turret) ?? 0;
  const piece = (name: string, place: Point, rotation: number): void =>
    void drawPiece(sketch, turret, `exile/turret-${name}`, {
      at: place,
      rotation,
      tint: isOff ? DEAD : WHITE,
    });
  piece(`barrel-${build}`, along(isAwake ? -recoil : -7), mind.angle);
  piece('base', at, mounting);
  piece(`dome-${build}`, at, mounting);
  if (isOff) return;
  layers.light.glow(at.x, at.y, 80, WHITE, 0.8);
  layers.glow.glow(at.x, at.y, 50, 0x9fb4d8, 0.25);
  lamp(sketch, at, RED, isAwake ? 1.2 : 0.25);
  const readiness = Math.min(1, mind.readiness / READYING);
  if (isAwake) drawMuzzleWarning(sketch, along(28), build === 'seeker' ? MAGENTA : ORANGE, readiness);
};

export const drawTransporter: Drawer = ({ world, layers, time }, transporter, at) => {
  const pad = toPixels(specOf(world, transporter, 'transporter').to);
  const isWorking = isOn(world, transporter.id);
  paint(layers.fittings.draw('exile/transporter', at.x, at.y - 4), isWorking ? WHITE : 0x6a6a80);
  layers.fittings.draw('exile/transporter-pad', pad.x, pad.y + 19);
  if (!isWorking) return;
  layers.bloom.draw('exile/exit-ring', at.x, at.y - 2, time * 3, 0.55);
  for (const { x, y } of [at, pad]) layers.light.glow(x, y, 170, VIOLET, 0.8);
};

const LAMPLIGHT = 0xffe9b8;
const BULB = { below: 3, core: 15, halo: 80 };

export const drawLamp: Drawer = ({ world, layers }, thing, at) => {
  const reach = glowOf(world, thing);
  paint(layers.fittings.draw('cave-machines/lamp', at.x, at.y), reach > 0 ? WHITE : DEAD);
  layers.light.glow(at.x, at.y, TILE, WHITE, 1 / 2);
  if (reach === 0) return;
  layers.light.glow(at.x, at.y, radiusOfGlow(reach), LAMPLIGHT);
  layers.bloom.glow(at.x, at.y + BULB.below, BULB.core, WHITE, 0.8);
  layers.bloom.glow(at.x, at.y + BULB.below, BULB.halo, LAMPLIGHT, 0.4);
  layers.glow.glow(at.x, at.y, radiusOfGlow(reach), LAMPLIGHT, 0.2);
};
