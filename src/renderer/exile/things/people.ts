/** Draws the crew, who walk where a scene sends them, and turn to whoever speaks. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import { currentBeats } from '../../../game/exile/rules/scenes/scene.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { WHITE } from '../../graphics/colours.ts';
import { drawFigure } from '../figures/figure.ts';
import type { Figures } from '../figures/figure-file.ts';
import { AT_REST } from '../figures/stance.ts';
import { toPixels } from '../units.ts';
import { shifted, type DrawContext, type Drawer } from './draw-context.ts';
import { FOOT } from './places.ts';
import { standOf } from './supports.ts';

/** In tiles/s, and in tiles. */
const WALKING = 0.1;
const NOTICES_WITHIN = 9;
/** In pixels, and radians per second. */
const STROLL = { reach: 26, rate: 0.4 };

export function figureNameOf({ content }: ReadonlyWorld, id: string): keyof Figures {
  const spec = content.things.get(id);
  return (spec?.type === 'crew' || spec?.type === 'actor' ? spec.look : null) ?? 'crew';
}

function watchedBy({ world, explorer }: DrawContext, person: ReadonlyThing): Point | undefined {
  const speaker = currentBeats(world).find(({ says }) => says !== null)?.who;
  const talking = world.things.find(
    (other) => other !== person && other.type === 'actor' && figureNameOf(world, other.id) === speaker,
  );
  return talking ?? (Math.abs(explorer.x - person.x) < NOTICES_WITHIN ? explorer : undefined);
}

export const drawPerson: Drawer = (ctx, person, place) => {
  const { world, figures, layers, time } = ctx;
  const name = figureNameOf(world, person.id);
  // An actor potters about a little, between long pauses.
  const stroll = (at: number): number =>
    person.type === 'actor'
      ? STROLL.reach * clamp(3 * Math.sin(at * STROLL.rate + 2 * person.serial), -1, 1)
      : 0;
  const pottering = stroll(time) - stroll(time - 0.05);
  const isSent = world.scene !== null && Math.abs(person.vx) > WALKING;
  const isWalking = isSent || pottering !== 0;
  const isSpeaking = currentBeats(world).some(({ who, says }) => who === name && says !== null);
  const watched = watchedBy(ctx, person);
  const ahead = isWalking
    ? isSent
      ? person.vx
      : pottering
    : watched
      ? watched.x - person.x
      : Math.sin(time / 3 + person.serial);
  const facing = ahead < 0 ? -1 : 1;
  const at = shifted(
    { x: place.x, y: toPixels(standOf(world.content, person).foot).y },
    stroll(time),
    -FOOT.crew,
  );
  const stance = {
    ...AT_REST,
    facing,
    clock: time + person.serial,
    walked: facing * at.x,
    pace: Number(isWalking),
    gape: isSpeaking ? 0.65 + 0.35 * Math.sin(5 * time) * Math.sin(1.7 * time) : 0,
    look: isSpeaking ? 0.08 * Math.sin(13 * time) : 0,
  };
  drawFigure(ctx, person, figures[name], stance, at);
  layers.light.glow(at.x, at.y, 160, WHITE, 0.15);
};
