/** How each type of thing is drawn. */
import type { Point } from '../../../game/core/maths.ts';
import {
  isCreatureType,
  kindOf,
  KINDS,
  type CreatureType,
  type ThingType,
} from '../../../game/exile/rules/kinds/kinds.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { FIRE } from '../../graphics/colours.ts';
import { TILE } from '../units.ts';
import { drawBoss, drawDripstone, drawDynamo, drawGirder } from './bosses.ts';
import { drawCreature, heldPositionOf } from './creatures.ts';
import { part, type DrawContext, type Drawer } from './draw-context.ts';
import { drawCore, drawOffer, drawOmen, drawRack } from './expedition.ts';
import { drawExplorer } from './explorer.ts';
import { drawFurnace } from './furnace.ts';
import { drawBars, drawDoor, drawGrate } from './gates.ts';
import { drawHealthBar } from './health-bars.ts';
import { drawHinge, drawJoint, drawSlider } from './joints.ts';
import {
  debris,
  drawBarrel,
  drawBox,
  drawCracks,
  drawFrost,
  drawFruit,
  drawKey,
  drawRolling,
  drawWheel,
  tiled,
} from './loose.ts';
import { drawScrap } from './limbs.ts';
import { drawPerson } from './people.ts';
import { drawProp, drawSigil } from './props.ts';
import { drawPlate } from './plates.ts';
import { drawShot } from './shots.ts';
import { drawSupport } from './supports.ts';
import { drawWind } from './winds.ts';
import * as machines from './machines.ts';
import * as places from './places.ts';

/** Full-size flames would hide a creature that is always burning. */
const CREATURE_BLAZE = 0.5;

const drawBlock = tiled({ x: 1, y: 1 });

/** A creature needs no entry: it is drawn from its figure. */
const DRAWERS: Record<Exclude<ThingType, CreatureType>, Drawer> = {
  player: drawExplorer,
  crew: drawPerson,
  actor: drawPerson,
  prop: drawProp,
  sigil: drawSigil,
  queen: drawBoss('queen'),
  eel: drawBoss('eel'),
  wrecker: drawBoss('wrecker'),
  proprietor: drawBoss('proprietor'),
  // A limb is drawn with its boss, and a veil over everything else.
  limb: () => {},
  veil: () => {},
  vista: () => {},
  scrap: drawScrap,
  dripstone: drawDripstone,
  dynamo: drawDynamo,
  girder: drawGirder,
  hive: places.drawHive,
  fusebox: places.drawFusebox,
  fruit: drawFruit,
  shot: drawShot,
  crate: drawBox,
  barrel: drawBarrel,
  weight: drawBox,
  plank: tiled({ x: KINDS.plank.width, y: KINDS.plank.height }),
  platform: tiled({ x: KINDS.platform.width, y: KINDS.platform.height }),
  pillar: tiled({ x: KINDS.pillar.width, y: 1 }),
  wheel: drawWheel,
  splinter: debris({ x: 0.75, y: 0.2 }),
  chunk: debris({ x: 0.5, y: 0.42 }),
  dam: drawBlock,
  spout: machines.drawPlumbing,
  drain: machines.drawPlumbing,
  hinge: drawHinge,
  floe: drawBox,
  key: drawKey,
  ball: drawRolling,
  boulder: drawRolling,
  rubble: drawBlock,
  thicket: drawBlock,
  ice: drawBlock,
  door: drawDoor,
  grate: drawGrate,
  bars: drawBars,
  lamp: machines.drawLamp,
  furnace: drawFurnace,
  // Water is drawn whether or not its flood is awake: see water/water-map.ts.
  flood: () => {},
  tide: () => {},
  core: drawCore,
  rack: drawRack,
  offer: drawOffer,
  omen: drawOmen,
  switch: machines.drawSwitch,
  plate: drawPlate,
  lock: machines.drawLock,
  brazier: (ctx, brazier, at) => void part(ctx, brazier, 'brazier', at),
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
  bell: places.drawBell,
  flag: places.drawFlag,
  find: places.drawFind,
  sign: places.drawSign,
  speaker: places.drawSpeaker,
  log: places.drawLog,
  scenery: places.drawScenery,
  nest: places.drawNest,
  landmark: places.drawLandmark,
};

function drawStatusEffects(ctx: DrawContext, thing: ReadonlyThing, at: Point): void {
  const { world, layers, time } = ctx;
  if (thing.isSolid && !thing.suit && !thing.boss && kindOf(thing).material !== 'flesh')
    drawCracks(ctx, thing, at);
  if (thing.frozen > 0) drawFrost(ctx, thing, at);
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
  layers.light.lamp({ x: at.x, y: top }, glowOf(world, thing), FIRE, 2.6 * flicker, { haze: 0.16 });
}

export function drawThing(ctx: DrawContext, thing: ReadonlyThing): void {
  const at = heldPositionOf(ctx, thing);
  drawSupport(ctx, thing);
  if (isCreatureType(thing.type)) drawCreature(ctx, thing, ctx.figures[thing.type], at);
  else DRAWERS[thing.type](ctx, thing, at);
  drawStatusEffects(ctx, thing, at);
  drawHealthBar(ctx, thing, at);
}
