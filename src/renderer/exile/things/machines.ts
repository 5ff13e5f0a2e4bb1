/** Controls, turrets, lamps and transporters. */
import { lerp, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { isAlert, WIND_UP } from '../../../game/exile/rules/minds/mind.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { GREEN, MAGENTA, ORANGE, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import {
  DEAD,
  drawPiece,
  lamp,
  mountAngleOf,
  part,
  shifted,
  stateLamp,
  type DrawContext,
  type Drawer,
} from './draw-context.ts';
import { drawMuzzleWarning } from './warnings.ts';

const TIMER_RING = { lamps: 20, radius: 24 };

/** A switch that only sets a latch cannot be switched back, and so is drawn as a bell. */
function ringsOnce({ world }: DrawContext, lever: ReadonlyThing): boolean {
  const targets = specOf(world, lever, 'switch').opens.map((id) => world.content.things.get(id));
  return (
    targets.length > 0 &&
    targets.every(
      (spec) => spec?.type === 'logic' && spec.rule === 'once' && world.wiring.get(spec.id)?.inputs === 1,
    )
  );
}

export const drawPlumbing: Drawer = (ctx, thing, at) => {
  ctx.layers.onRock.draw(`exile/${thing.type}`, at.x, at.y);
  if (ctx.world.wiring.get(thing.id)?.inputs)
    stateLamp(ctx, thing, shifted(at, 0, thing.type === 'spout' ? -17 : 14));
};

export const drawSwitch: Drawer = (ctx, lever, at) => {
  ctx.layers.light.glow(at.x, at.y, 70, WHITE);
  paint(
    ctx.layers.bloom.draw('effects/ring', at.x, at.y, 0, 0.3 + 0.2 * (ctx.time % 1)),
    WHITE,
    0.6 * (1 - (ctx.time % 1)),
  );
  if (ringsOnce(ctx, lever)) {
    const swing = Math.exp(-(ctx.world.tick - (lever.lever?.touchedAt ?? 0)) / toTicks(0.7));
    return void drawPiece(ctx, lever, 'cave-machines/bell', {
      at,
      rotation: 0.6 * swing * Math.sin(ctx.time * 14),
      scale: { x: 1.9, y: 1.9 },
    });
  }
  part(ctx, lever, 'switch', at);
  part(ctx, lever, 'switch-lever', at, isOn(ctx.world, lever.id) ? 0.9 : -0.9);
  stateLamp(ctx, lever, at);
};

export const drawLock: Drawer = (ctx, lock, at) => {
  part(ctx, lock, 'lock', at);
  stateLamp(ctx, lock, shifted(at, 0, -10));
};

export const drawLogic: Drawer = (ctx, logic, at) => {
  ctx.layers.fittings.draw('exile/logic', at.x, at.y);
  stateLamp(ctx, logic, at);
};

/** The ring of lamps around a timer goes out as its time does. */
export const drawTimer: Drawer = (ctx, timer, at) => {
  const { world, layers } = ctx;
  const left =
    ((world.timers.get(timer.id) ?? world.tick) - world.tick) /
    toTicks(specOf(world, timer, 'timer').seconds);
  layers.onRock.draw('exile/timer', at.x, at.y);
  layers.onRock.draw('exile/timer-hand', at.x, at.y, -FULL_TURN * left);
  for (let lit = 0; lit < left * TIMER_RING.lamps; lit++) {
    const angle = (FULL_TURN * lit) / TIMER_RING.lamps;
    paint(
      layers.bloom.draw(
        'effects/dot',
        at.x - TIMER_RING.radius * Math.sin(angle),
        at.y - TIMER_RING.radius * Math.cos(angle),
        0,
        0.9,
      ),
      GREEN,
    );
  }
  layers.light.glow(at.x, at.y, 90, left > 0 ? GREEN : WHITE, 0.6);
};

/** An idle turret's eye is dim and its barrel retracted. The eye lights as it tracks, and the muzzle before a shot. */
export const drawTurret: Drawer = (ctx, turret, at) => {
  const { world, layers } = ctx;
  const { mind } = turret;
  if (!mind) return;
  const build = AMMO[specOf(world, turret, 'turret').ammo].homing > 0 ? 'seeker' : 'shell';
  const isOff = mind.sleepsUntil === Infinity;
  const isAwake = isAlert(world, turret) && turret.frozen === 0 && !isOff;
  const along = (reach: number): Point =>
    shifted(at, Math.cos(mind.angle) * reach, Math.sin(mind.angle) * reach);
  const recoil = Math.max(0, mind.waitsUntil - world.tick - 50) * 0.45;
  const mounting = mountAngleOf(ctx, turret) ?? 0;
  const piece = (name: string, place: Point, rotation: number): void =>
    void drawPiece(ctx, turret, `exile/turret-${name}`, {
      at: place,
      rotation,
      tint: isOff ? DEAD : WHITE,
    });
  piece(`barrel-${build}`, along(isAwake ? -recoil : -7), mind.angle);
  piece('base', at, mounting);
  piece(`dome-${build}`, at, mounting);
  if (isOff) return;
  layers.light.glow(at.x, at.y, 80, WHITE, 0.8);
  lamp(ctx, at, RED, isAwake ? 1.2 : 0.25);
  const readiness = Math.min(1, mind.windUp / WIND_UP);
  if (isAwake) drawMuzzleWarning(ctx, along(28), build === 'seeker' ? MAGENTA : ORANGE, readiness);
};

export const drawTransporter: Drawer = ({ world, layers, time }, transporter, at) => {
  const pad = toPixels(specOf(world, transporter, 'transporter').to);
  const isWorking = isOn(world, transporter.id);
  paint(layers.fittings.draw('exile/transporter', at.x, at.y - 4), isWorking ? WHITE : 0x6a6a80);
  layers.fittings.draw('exile/transporter-pad', pad.x, pad.y + 19);
  if (!isWorking) return;
  layers.bloom.draw('exile/exit-ring', at.x, at.y - 2, time * 3, 0.55);
  for (const place of [at, pad]) layers.light.lamp(place, 2.5, VIOLET, 1.4);
};

const LAMPLIGHT = 0xffd898;
const BULB = { below: 3, core: 15, halo: 80 };

export const drawLamp: Drawer = ({ world, layers, darkness }, thing, at) => {
  const reach = glowOf(world, thing);
  paint(layers.fittings.draw('cave-machines/lamp', at.x, at.y), reach > 0 ? WHITE : DEAD);
  layers.light.glow(at.x, at.y, TILE, WHITE, 1 / 2);
  if (reach === 0) return;
  layers.light.lamp(at, reach, LAMPLIGHT, lerp(1.1, 2.4, darkness), { haze: lerp(0.12, 0.05, darkness) });
  layers.bloom.glow(at.x, at.y + BULB.below, BULB.core, WHITE, 0.8);
  layers.bloom.glow(at.x, at.y + BULB.below, BULB.halo, LAMPLIGHT, 0.25);
};
