/** Draws props and sigils, which are only seen. Lengths are game pixels. */
import type { Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { TICK } from '../../../game/core/time.ts';
import { angleTo, FULL_TURN, QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Prop } from '../../../game/exile/rules/kinds/places.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { CYAN, FIRE, GOLD, JADE, mix, SMOKE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { rotated } from '../figures/stance.ts';
import { FRIEZES, friezesOf } from '../friezes.ts';
import { fogColourOf } from '../landscape/backdrop.ts';
import { TILE } from '../units.ts';
import { shifted, type DrawContext, type Drawer } from './draw-context.ts';

const IN_BOSS_ATLAS = /^(queen|eel|wrecker|proprietor)-/;
/** These stand back in the fog. */
const BACKDROPS: readonly Prop[] = ['queen-comb', 'eel-bath'];
/** Each with its range in tiles. */
const LAMPS: Partial<Record<Prop, Point & { colour: number; range: number }>> = {
  tent: { x: 26, y: -27, colour: GOLD, range: 4 },
  kettle: { x: 0, y: -9, colour: FIRE, range: 6 },
  forge: { x: 22, y: -49, colour: GOLD, range: 3 },
  ship: { x: -90, y: -125, colour: WHITE, range: 8 },
  elder: { x: 56, y: -205, colour: GOLD, range: 8 },
  cradle: { x: 0, y: 130, colour: JADE, range: 7 },
  shutter: { x: 0, y: -114, colour: FIRE, range: 4 },
  'proprietor-fallen': { x: 0, y: -80, colour: GOLD, range: 5 },
};
const NOZZLE: Point = { x: -268, y: 15 };
const PLUME = { puffs: 16, length: 700 };
const SOCKETS = { radius: 80, scale: 0.62 };
/** A swarm's size, and the seconds in which it rises to that. */
const SWARM = { count: 260, width: 330, height: 700, rises: 3.5, colour: 0xb8f060 };

function drawShip({ layers, time }: DrawContext, ship: ReadonlyThing, at: Point, look: Prop): void {
  const isFalling = look === 'ship-falling';
  const pitch = (isFalling ? 0.6 : 0.3) * Math.atan2(ship.vy, Math.abs(ship.vx) + 4);
  const behind = (by: number, aside = 0): Point => {
    const { x, y } = rotated({ x: NOZZLE.x - by, y: NOZZLE.y + aside }, pitch);
    return shifted(at, x, y);
  };
  for (let puff = 0; puff < PLUME.puffs; puff++) {
    const life = (1.3 * time + puff / PLUME.puffs) % 1;
    const { x, y } = behind(life * PLUME.length, 150 * life * (randomAt(3, puff, 0) - 0.5));
    paint(
      layers.matter.draw('effects/smoke', x, y, puff, 1 + 3 * life),
      isFalling ? SMOKE : WHITE,
      0.7 * (1 - life),
    );
    layers.bloom.glow(x, y, 110, isFalling ? FIRE : CYAN, 0.5 * (1 - life) ** 3);
  }
  layers.fittings.draw(`cave-props/${look}`, at.x, at.y, pitch);
  const { x, y } = behind(0);
  const flame = layers.bloom.draw(isFalling ? 'effects/flame-hot' : 'effects/flame', x, y, pitch + Math.PI);
  flame.scale.set(7 + Math.sin(37 * time), 5);
  layers.light.lamp({ x, y }, 12, isFalling ? FIRE : CYAN, 2, { haze: 0.12 });
  layers.light.glow(at.x, at.y, 8 * TILE, WHITE, 0.6);
}

/** A spiral of glimmers, far too many to be things. */
function drawSwarm({ layers, time }: DrawContext, swarm: ReadonlyThing, base: Point): void {
  const grown = Math.min(1, (swarm.age * TICK) / SWARM.rises);
  for (let one = 0; one < SWARM.count; one++) {
    const height = (randomAt(1, one, 0) + time * 0.045) % 1;
    const angle = 9 * height + time * 0.8 + Math.PI * (one % 2) + 0.9 * randomAt(2, one, 0);
    const out = SWARM.width * grown * (0.08 + height) * (0.7 + 0.3 * randomAt(3, one, 0));
    const { x, y } = shifted(
      base,
      Math.cos(angle) * out,
      -SWARM.height * grown * height + 0.15 * out * Math.sin(angle),
    );
    const strength = Math.sqrt(Math.sin(Math.PI * height)) * (0.7 + 0.3 * Math.sin(angle));
    paint(
      layers.bloom.draw('exile/glimmer', x, y, 0.3 * Math.sin(14 * time + one), 0.4 + 0.15 * Math.sin(angle)),
      SWARM.colour,
      0.55 * strength,
    );
    layers.bloom.glow(x, y, 20, SWARM.colour, 0.14 * strength);
  }
  const heart = shifted(base, 0, (-SWARM.height * grown) / 2);
  layers.haze.glow(heart.x, heart.y, SWARM.height, JADE, 0.07 * grown);
  layers.light.lamp(heart, 10, SWARM.colour, 0.7 * grown, { haze: 0.03 });
}

/** Each relic that has been found lies in a socket. */
function drawRing({ layers, explorer, time }: DrawContext, at: Point): void {
  const friezes = friezesOf(explorer.suit.relics);
  layers.plants.draw('cave-props/ring', at.x, at.y);
  for (const [socket, frieze] of friezes.entries()) {
    const { x, y } = rotated({ x: SOCKETS.radius, y: 0 }, (FULL_TURN * socket) / FRIEZES - QUARTER_TURN);
    layers.fittings.draw(frieze, at.x + x, at.y + y, 0, SOCKETS.scale);
    layers.bloom.glow(at.x + x, at.y + y, 26, JADE, 0.16);
  }
  if (friezes.length === FRIEZES) layers.bloom.glow(at.x, at.y, 34, JADE, 0.25 + 0.2 * Math.sin(3 * time));
  layers.light.lamp(at, 5, JADE, 1.4);
}

export const drawProp: Drawer = (ctx, prop, at) => {
  const { world, layers, theme, time } = ctx;
  const { look } = specOf(world, prop, 'prop');
  if (look === 'swarm') return drawSwarm(ctx, prop, at);
  if (look === 'ring') return drawRing(ctx, at);
  if (look === 'ship-flying' || look === 'ship-falling') return drawShip(ctx, prop, at, look);
  const sprite = `${IN_BOSS_ATLAS.test(look) ? 'cave-bosses' : 'cave-props'}/${look}`;
  if (BACKDROPS.includes(look))
    return void paint(
      layers.landmarks.draw(sprite, at.x, at.y, 0, 1.5),
      mix(WHITE, fogColourOf(theme), 0.35),
      0.72,
    );
  layers.plants.draw(sprite, at.x, at.y);
  const lamp = LAMPS[look];
  if (!lamp) return layers.light.glow(at.x, at.y - TILE, 3 * TILE, WHITE, 0.25);
  const place = shifted(at, lamp.x, lamp.y);
  layers.light.lamp(place, lamp.range, lamp.colour, 0.8);
  if (look === 'kettle')
    layers.bloom.draw(
      'effects/flame-hot',
      place.x,
      place.y + 6,
      -QUARTER_TURN + 0.15 * Math.sin(9 * time),
      0.55,
    );
};

export const drawSigil: Drawer = ({ world, layers, time }, sigil, at) => {
  const { to } = specOf(world, sigil, 'sigil');
  const mark = layers.glow.draw('cave-props/sigil', at.x, at.y, angleTo(sigil, to), 1.1);
  paint(mark, JADE, 0.4 + 0.2 * Math.sin(1.3 * time + sigil.serial));
};
