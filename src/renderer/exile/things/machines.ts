/** Doors, controls, turrets and the other fixtures. */
import type { Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { FULL_TURN, QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Bar, CommonSpec } from '../../../game/exile/rules/content.ts';
import { isAlert, READYING } from '../../../game/exile/rules/minds/mind.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { GOLD, GREEN, MAGENTA, ORANGE, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import { lamp, part, shifted, type Drawer, type Sketch } from './sketch.ts';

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
    part(sketch, thing, name, alongBar(spec, end - length), spec.flat ? -QUARTER_TURN : 0, {
      x: 1,
      y: length + 0.015,
    });
  }
}

export const drawDoor: Drawer = (sketch, door) => {
  const spec = specOf(sketch.world, door, 'door');
  const turn = spec.flat ? -QUARTER_TURN : 0;
  const showing = spec.length * (1 - door.travel);
  drawBar(sketch, door, spec, 'door-bar', showing);
  part(sketch, door, 'door-tip', alongBar(spec, Math.max(0.3, showing - 0.2)), turn);
  for (const end of [alongBar(spec, 0.13), alongBar(spec, spec.length - 0.08)])
    part(sketch, door, 'door-cap', end, turn);
  stateLamp(sketch, door, alongBar(spec, 0.13));
};

export const drawGrate: Drawer = (sketch, grate) => {
  const spec = specOf(sketch.world, grate, 'grate');
  drawBar(sketch, grate, spec, 'grate', spec.length);
  for (const end of [0.05, spec.length - 0.05])
    part(sketch, grate, 'grate-cap', alongBar(spec, end), spec.flat ? QUARTER_TURN : 0);
};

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

export const drawPlate: Drawer = (sketch, plate, at) => {
  part(sketch, plate, 'plate', shifted(at, 0, plate.travel * 2 - 2));
  part(sketch, plate, 'plate-base', shifted(at, 0, 1));
  for (const side of [-1, 1]) stateLamp(sketch, plate, shifted(at, side * 44, 0));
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

/** A turret is bolted to whichever side has rock nearest: floor, roof or wall. */
function mountingOf({ world }: Sketch, turret: Thing): number {
  const turns = [0, 2, 1, 3].map((quarter) => quarter * QUARTER_TURN);
  return (
    turns.find((turn) =>
      world.content.terrain.isRockAt(turret.x - Math.sin(turn) * 0.8, turret.y + Math.cos(turn) * 0.8),
    ) ?? 0
  );
}

/**
 * Asleep, its eye is dim and its barrel drawn in. It lights as it tracks, and its muzzle swells before a
 * shot.
 */
export const drawTurret: Drawer = (sketch, turret, at) => {
  const { world, layers } = sketch;
  const { mind } = turret;
  if (!mind) return;
  const build = AMMO[specOf(world, turret, 'turret').ammo].homing > 0 ? 'seeker' : 'shell';
  const isAwake = isAlert(world, mind) && turret.frozen === 0;
  const along = (reach: number): Point =>
    shifted(at, Math.cos(mind.angle) * reach, Math.sin(mind.angle) * reach);
  const recoil = Math.max(0, mind.restsUntil - world.tick - 50) * 0.45;
  part(sketch, turret, `turret-barrel-${build}`, along(isAwake ? -recoil : -7), mind.angle);
  part(sketch, turret, 'turret-base', at, mountingOf(sketch, turret));
  part(sketch, turret, `turret-dome-${build}`, at, mountingOf(sketch, turret));
  layers.light.glow(at.x, at.y, 80, WHITE, 0.8);
  layers.glow.glow(at.x, at.y, 50, 0x9fb4d8, 0.25);
  lamp(sketch, at, RED, isAwake ? 1.2 : 0.25);
  const readiness = Math.min(1, mind.readiness / READYING);
  if (readiness === 0 || !isAwake) return;
  const muzzle = along(28);
  const colour = build === 'seeker' ? MAGENTA : ORANGE;
  layers.bloom.glow(muzzle.x, muzzle.y, 10 + 26 * readiness, colour, readiness);
  paint(
    layers.bloom.draw('effects/ring', muzzle.x, muzzle.y, 0, 0.55 * (1.1 - readiness)),
    colour,
    readiness,
  );
};

export const drawWind: Drawer = ({ world, layers }, wind, at) => {
  const { blows } = specOf(world, wind, 'wind');
  const isLevel = Math.abs(blows.x) > Math.abs(blows.y);
  const way = isLevel ? { x: Math.sign(blows.x), y: 0 } : { x: 0, y: Math.sign(blows.y) };
  const half = isLevel ? wind.halfHeight : wind.halfWidth;
  // Vents are drawn wherever the wind comes straight out of rock.
  for (let across = 0.5 - half; across < half; across++) {
    const x = wind.x - way.x * wind.halfWidth + (isLevel ? 0 : across);
    const y = wind.y - way.y * wind.halfHeight + (isLevel ? across : 0);
    const isOnRock = world.content.terrain.isRockAt(x - way.x * 0.2, y - way.y * 0.2);
    const place = shifted(at, (x - wind.x) * TILE + way.x * 9, (y - wind.y) * TILE + way.y * 9);
    if (isOnRock) layers.fittings.draw('exile/vent', place.x, place.y, Math.atan2(way.y, way.x));
  }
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

export const drawExit: Drawer = ({ layers, time }, _exit, at) => {
  layers.fittings.draw('exile/exit', at.x, at.y);
  layers.bloom.draw('exile/exit-ring', at.x, at.y - 10, time * 1.5, 0.8 + 0.05 * Math.sin(time * 3));
  layers.bloom.glow(at.x, at.y - 10, 110, VIOLET, 0.35);
  layers.light.glow(at.x, at.y - 10, 340, VIOLET);
};

export const drawWaypoint: Drawer = (sketch, waypoint, at) => {
  const { home } = sketch.world.explorer;
  const isHome = home.x === waypoint.x && home.y === waypoint.y;
  sketch.layers.fittings.draw('exile/waypoint', at.x, at.y);
  lamp(sketch, shifted(at, 0, -24), VIOLET, isHome ? 1.4 : 0.7);
  const pulse = sketch.time % 1;
  if (isHome)
    paint(sketch.layers.bloom.draw('effects/ring', at.x, at.y - 24, 0, pulse * 0.5), VIOLET, 1 - pulse);
};

export const drawFind: Drawer = ({ world, layers, time }, find, at) => {
  const { gives } = specOf(world, find, 'find');
  const y = at.y + 3 * Math.sin(time * 2.2);
  const isWeapon = gives in AMMO;
  layers.marks.draw('exile/find-ring', at.x, y, time * 0.6);
  layers.marks.draw(
    isWeapon ? `exile/gun-${gives}` : `exile/find-${gives}`,
    at.x - (isWeapon ? 6 : 0),
    y,
    0,
    isWeapon ? 1.35 : 1,
  );
  layers.bloom.glow(at.x, y, 60, GOLD, 0.35);
  layers.light.glow(at.x, y, 220, GOLD, 0.8);
};
