/** How each type of thing is drawn. */
import { clamp, distance, lerp, type Point } from '../../../game/core/maths.ts';
import { endsOf } from '../../../game/exile/rules/things/damage.ts';
import { KINDS, type ThingType } from '../../../game/exile/rules/things/kinds.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import { kindOf, type Thing } from '../../../game/exile/rules/things/thing.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { FIRE, GOLD, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import { CREATURE_DRAWERS, drawTuppence, placeAsHeld } from './creatures.ts';
import { drawFurnace } from './furnace.ts';
import * as machines from './machines.ts';
import * as places from './places.ts';
import { drawShot } from './shots.ts';
import { part, radiusOfGlow, shifted, type Drawer, type Sketch } from './sketch.ts';
import { drawSupport } from './supports.ts';
import { drawWind } from './winds.ts';
import { drawWound } from './wounds.ts';

/** The length of one repeat of a joint's sprite, in pixels. */
const STRIP = 12;
/** Drawn thick, since a puzzle may turn on noticing one. */
const CORD = { pitch: STRIP, thickness: 1.5 };
const SAG_PIECES = 10;
const SPRING_COILS = 7;
/** Flames of the full size would hide a creature that is always alight. */
const CREATURE_BLAZE = 0.5;

/** Tumbling is drawn, not simulated: a thing in flight tilts with its motion, and one afloat bobs. */
const drawBox: Drawer = (sketch, thing, at) => {
  const bob = thing.wetness > 0 ? 0.07 * Math.sin(sketch.time * 1.7 + thing.serial) : 0;
  part(sketch, thing, thing.type, at, thing.isGrounded ? 0 : clamp(-thing.vx * 0.05, -0.4, 0.4) + bob);
};

const drawRolling: Drawer = (sketch, thing, at) =>
  void part(sketch, thing, thing.type, at, at.x / (thing.halfWidth * TILE));

/**
 * Fills a thing's box with copies of its sprite, which is `piece` tiles in size, each stretched a little to
 * fit.
 */
function tiled(piece: Point): Drawer {
  return (sketch, thing, at) => {
    const columns = Math.max(1, Math.round((2 * thing.halfWidth) / piece.x));
    const rows = Math.max(1, Math.round((2 * thing.halfHeight) / piece.y));
    const size = { x: (2 * thing.halfWidth) / columns, y: (2 * thing.halfHeight) / rows };
    for (let row = rows - 1; row >= 0; row--) {
      for (let column = 0; column < columns; column++) {
        const place = shifted(
          at,
          (column + 0.5 - columns / 2) * size.x * TILE,
          (row + 0.5 - rows / 2) * size.y * TILE,
        );
        part(sketch, thing, thing.type, place, 0, { x: size.x / piece.x, y: size.y / piece.y });
      }
    }
  };
}

const drawBlock = tiled({ x: 1, y: 1 });

/** A slack rope hangs in a curve of about its own length. */
function drawSagging(sketch: Sketch, name: string, from: Point, to: Point, length: number): void {
  const span = distance(from, to);
  const sag = Math.min(length / 2, Math.sqrt(Math.max(0, (3 * span * (length - span)) / 8)));
  const pointAt = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share + 4 * sag * share * (1 - share),
  });
  for (let piece = 0; piece < SAG_PIECES; piece++) {
    const count = Math.max(1, Math.round(length / SAG_PIECES / STRIP));
    sketch.layers.fittings.strip(name, pointAt(piece / SAG_PIECES), pointAt((piece + 1) / SAG_PIECES), {
      ...CORD,
      count,
    });
  }
}

const drawJoint: Drawer = (sketch, thing, at) => {
  const ends = endsOf(sketch.world, thing);
  if (!ends || !thing.joint) return;
  const { fittings } = sketch.layers;
  const [from, to] = ends.map((end) => sketch.placeOf(end));
  const name = `exile/${thing.type}`;
  if (thing.type === 'rope' || thing.type === 'chain')
    drawSagging(sketch, name, from, to, thing.joint.links[0].most * TILE);
  else fittings.strip(name, from, to, { ...CORD, count: thing.type === 'spring' ? SPRING_COILS : undefined });
  for (const share of [0.2, 0.5, 0.8]) {
    sketch.layers.light.glow(lerp(from.x, to.x, share), lerp(from.y, to.y, share), 90, WHITE, 0.5);
  }
  if (thing.joint.from === 0) fittings.draw('exile/rope-anchor', at.x, at.y);
};

const drawSlider: Drawer = ({ world, layers }, slider, at) => {
  const end = toPixels(specOf(world, slider, 'slider').to);
  layers.fittings.strip('exile/track', at, end, { pitch: STRIP });
  for (const { x, y } of [at, end]) layers.fittings.draw('exile/rope-anchor', x, y);
};

const drawKey: Drawer = (sketch, key, at) => {
  drawBox(sketch, key, at);
  sketch.layers.bloom.glow(at.x, at.y, 30, GOLD, 0.35 + 0.15 * Math.sin(sketch.time * 4));
  sketch.layers.light.glow(at.x, at.y, 120, GOLD, 0.7);
};

const drawFruit: Drawer = (sketch, fruit, at) => {
  drawBox(sketch, fruit, at);
  sketch.layers.light.glow(at.x, at.y, 70, WHITE, 0.7);
};

/** The player needs a pose, and is given a drawer by the view. */
const DRAWERS: Record<Exclude<ThingType, 'player'>, Drawer> = {
  ...CREATURE_DRAWERS,
  tuppence: drawTuppence,
  crew: places.drawCrew,
  hive: places.drawHive,
  fusebox: places.drawFusebox,
  fruit: drawFruit,
  shot: drawShot,
  crate: drawBox,
  barrel: drawBox,
  weight: drawBox,
  plank: tiled({ x: KINDS.plank.width, y: KINDS.plank.height }),
  platform: tiled({ x: KINDS.platform.width, y: KINDS.platform.height }),
  floe: drawBox,
  key: drawKey,
  ball: drawRolling,
  boulder: drawRolling,
  rubble: drawBlock,
  thicket: drawBlock,
  ice: drawBlock,
  door: machines.drawDoor,
  grate: machines.drawGrate,
  bars: machines.drawBars,
  lamp: machines.drawLamp,
  furnace: drawFurnace,
  // Water is drawn whether or not its flood is awake: see flood.ts.
  flood: () => {},
  switch: machines.drawSwitch,
  plate: machines.drawPlate,
  lock: machines.drawLock,
  brazier: (sketch, brazier, at) => void part(sketch, brazier, 'brazier', at),
  timer: machines.drawTimer,
  logic: machines.drawLogic,
  wind: drawWind,
  transporter: machines.drawTransporter,
  turret: machines.drawTurret,
  rope: drawJoint,
  chain: drawJoint,
  rod: drawJoint,
  spring: drawJoint,
  line: drawJoint,
  slider: drawSlider,
  exit: places.drawExit,
  waypoint: places.drawWaypoint,
  find: places.drawFind,
  sign: places.drawSign,
  speaker: places.drawSpeaker,
  log: places.drawLog,
  scenery: places.drawScenery,
  landmark: places.drawLandmark,
};

function drawCondition({ world, layers, time }: Sketch, thing: Thing, at: Point): void {
  const size = (Math.min(thing.halfWidth, thing.halfHeight) * TILE) / 16;
  const wear = 1 - thing.health / thing.fullHealth;
  const canCrack = thing.isSolid && thing.type !== 'player' && kindOf(thing).material !== 'flesh';
  if (canCrack && wear > 0.15) {
    paint(layers.things.draw('exile/cracks', at.x, at.y, 0, Math.min(1.6, size)), WHITE, wear * 1.6);
  }
  if (thing.frozen > 0)
    layers.things.draw('exile/frost-coat', at.x, at.y, 0, size * 1.2).alpha = Math.min(1, thing.frozen / 60);
  if (thing.burning === 0) return;
  const flicker = 0.8 + 0.2 * Math.sin(time * 17 + thing.serial) * Math.sin(time * 7);
  const top = at.y - thing.halfHeight * TILE * 0.6;
  const blaze = thing.mind ? CREATURE_BLAZE : 1;
  for (const side of [-1, 1, 0]) {
    const flame = layers.bloom.draw(
      'effects/flame-hot',
      at.x + side * thing.halfWidth * 24,
      top,
      -Math.PI / 2 + 0.14 * Math.sin(time * 9 + side * 2),
    );
    const length = 0.7 + 0.2 * Math.sin(time * 13 + side * 4) + (side === 0 ? 0.3 : 0);
    flame.scale.set(length * blaze, 1.25 * blaze);
  }
  layers.bloom.glow(at.x, top, 70, FIRE, 0.4 * flicker * blaze);
  layers.light.glow(at.x, top, radiusOfGlow(glowOf(world, thing)), FIRE, flicker);
}

export function drawThing(sketch: Sketch, thing: Thing, drawPlayer: Drawer): void {
  const at = placeAsHeld(sketch, thing);
  drawSupport(sketch, thing);
  (thing.type === 'player' ? drawPlayer : DRAWERS[thing.type])(sketch, thing, at);
  drawCondition(sketch, thing, at);
  drawWound(sketch, thing, at);
}
