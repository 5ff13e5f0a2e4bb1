/** Draws scenery, signs, logs, pickups, waypoints and exits. */
import { distance, type Point } from '../../../game/core/maths.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import { lapOf } from '../../../game/exile/rules/things/courses.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { isWeapon } from '../../../game/exile/rules/weapons/ammo.ts';
import { nearestExplorer, specOf } from '../../../game/exile/rules/world.ts';
import { CYAN, GOLD, GREEN, JADE, mix, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { drawFigure, drawMiniature } from '../figures/figure.ts';
import { AT_REST, type Stance } from '../figures/stance.ts';
import { isOutOfDate, SIGN_RANGE } from '../hud/messages.ts';
import { fogColourOf } from '../landscape/backdrop.ts';
import { iconOf } from '../rewards.ts';
import { TILE } from '../units.ts';
import { lamp, mountAngleOf, shifted, type DrawContext, type Drawer } from './draw-context.ts';
import { footOf } from './supports.ts';

/** In pixels, from each sprite's pivot down to where it meets the floor. */
export const FOOT = { bush: 22, nest: 8, depot: 6, log: 14, crew: 21, sign: 23, waypoint: 23 };
/** The bell's offset from a waypoint's centre. It stands on the floor beside the post. */
const BELL: Point = { x: 22, y: 14 };
/** From a log's pivot. */
const LOG_AERIAL: Point = { x: -10, y: -15 };
/** A bright patch of fog behind a landmark shows its outline. Lengths are game pixels. */
const LANDMARK = { height: 5 * TILE, radius: 11 * TILE, glow: 0.3, haze: 0.35, alpha: 0.72 };
const SPEAKER_BRACKET = 15;
const FLAGPOLE = 72;
const READ_ALREADY = 0xa8b0c4;

function idling({ time }: DrawContext, thing: ReadonlyThing): Stance {
  return { ...AT_REST, clock: time + thing.serial };
}

/** A ring that spreads and fades, once a second. */
function drawPulse({ layers, time }: DrawContext, { x, y }: Point, colour: number, size: number): void {
  const fraction = time % 1;
  paint(layers.bloom.draw('effects/ring', x, y, 0, fraction * size), colour, 1 - fraction);
}

export const drawSign: Drawer = (ctx, sign) => {
  const { layers } = ctx;
  const at = shifted(footOf(ctx, sign), 0, -FOOT.sign);
  layers.fittings.draw('exile/sign', at.x, at.y);
  layers.light.glow(at.x, at.y, 110, WHITE, 0.6);
};

/** The horn points away from any wall, and pulses while it is speaking. */
export const drawSpeaker: Drawer = (ctx, speaker, at) => {
  const { world, layers, time } = ctx;
  const isSpeaking =
    distance(speaker, nearestExplorer(world, speaker)) < SIGN_RANGE && !isOutOfDate(world, speaker.id);
  const way = world.content.terrain.isRockAt(speaker.x + 1, speaker.y) ? -1 : 1;
  // Its bracket is at its back, and must meet the strut.
  const middle = shifted(at, way * SPEAKER_BRACKET, 0);
  const throb = isSpeaking ? 0.06 * Math.sin(time * 19) * Math.sin(time * 5) : 0;
  layers.onRock.draw('cave-machines/speaker', middle.x, middle.y, 0, 1.2 + throb).scale.x *= way;
  layers.light.glow(at.x, at.y, 90, WHITE, 0.6);
  if (isSpeaking) drawPulse(ctx, shifted(middle, way * 12, -3), RED, 0.5);
};

/** An unread log pulses to attract attention. */
export const drawLog: Drawer = (ctx, log) => {
  const { layers, world } = ctx;
  const isRead = world.journal.includes(log.id);
  const at = shifted(footOf(ctx, log), 0, -FOOT.log);
  const aerial = shifted(at, LOG_AERIAL.x, LOG_AERIAL.y);
  paint(layers.fittings.draw('cave-machines/log', at.x, at.y), isRead ? READ_ALREADY : WHITE);
  layers.light.glow(at.x, at.y, 90, WHITE, 0.6);
  lamp(ctx, aerial, isRead ? GREEN : CYAN, isRead ? 0.1 : 1);
  if (!isRead) drawPulse(ctx, aerial, CYAN, 0.6);
};

export const drawHive: Drawer = (ctx, hive, at) =>
  void drawFigure(ctx, hive, ctx.figures.hive, idling(ctx, hive), at);

export const drawFusebox: Drawer = (ctx, box, at) =>
  void drawFigure(ctx, box, ctx.figures.fusebox, idling(ctx, box), at);

/** Scenery is drawn behind whatever stands in it or on it. */
export const drawScenery: Drawer = (ctx, thing) => {
  const { world, layers, figures } = ctx;
  const { look } = specOf(world, thing, 'scenery');
  const at = shifted(footOf(ctx, thing), 0, -FOOT[look]);
  if (look === 'bush') return drawMiniature(layers.plants, figures.bush, at, 1, idling(ctx, thing));
  layers.fittings.draw(look === 'nest' ? 'cave-life/nest' : 'cave-machines/depot', at.x, at.y);
  layers.light.glow(at.x, at.y, 100, WHITE, 0.5);
};

/** It is dug into whichever side has rock. */
export const drawNest: Drawer = (ctx, nest, at) => {
  const { world, layers } = ctx;
  const { look } = specOf(world, nest, 'nest');
  const angle = mountAngleOf(ctx, nest) ?? 0;
  const base =
    look === 'burrow'
      ? footOf(ctx, nest)
      : shifted(at, (-Math.sin(angle) * TILE) / 2, (Math.cos(angle) * TILE) / 2);
  layers.fittings.draw(`cave-life/${look}`, base.x, base.y, look === 'burrow' ? 0 : angle);
  layers.light.glow(at.x, at.y, 2 * TILE, look === 'lair' ? RED : WHITE, 0.45);
};

export const drawLandmark: Drawer = ({ world, layers, theme }, landmark, at) => {
  const sprite = layers.landmarks.draw(
    `cave-landmarks/${specOf(world, landmark, 'landmark').look}`,
    at.x,
    at.y,
  );
  // Underground it is veiled in fog, or it would look like something to land on.
  if (!theme.horizon) paint(sprite, mix(WHITE, fogColourOf(theme), LANDMARK.haze), LANDMARK.alpha);
  layers.haze.glow(at.x, at.y - LANDMARK.height, LANDMARK.radius, theme.key.shaft, LANDMARK.glow);
};

export const drawExit: Drawer = ({ layers, time }, _exit, at) => {
  layers.fittings.draw('exile/exit', at.x, at.y);
  layers.bloom.draw('exile/exit-ring', at.x, at.y - 10, time * 1.5, 0.8 + 0.05 * Math.sin(time * 3));
  layers.bloom.glow(at.x, at.y - 10, 110, VIOLET, 0.35);
  layers.light.lamp(shifted(at, 0, -10), 5, VIOLET, 2);
};

function canBeRung({ world }: DrawContext, bell: ReadonlyThing): boolean {
  const puzzle = world.content.puzzles.find((room) => room.things.some(({ id }) => id === bell.id));
  return puzzle !== undefined && !isSolved(world, puzzle.id);
}

/** It shines only while there is something for it to put back. */
export const drawBell: Drawer = (ctx, bell) => {
  const { x, y } = footOf(ctx, bell);
  const isLive = canBeRung(ctx, bell);
  paint(ctx.layers.fittings.draw('cave-machines/bell-stand', x, y), isLive ? WHITE : READ_ALREADY);
  if (isLive) ctx.layers.light.glow(x, y - FOOT.sign, 90, GOLD, 0.7);
};

/** A start is green and a finish chequered, and the one that is being flown to pulses. */
export const drawFlag: Drawer = (ctx, flag) => {
  const { world, explorer, layers, time } = ctx;
  const foot = footOf(ctx, flag);
  const top = shifted(foot, 0, -FLAGPOLE);
  const cloth = specOf(world, flag, 'flag').to === null ? 'finish' : 'start';
  layers.fittings.draw('cave-machines/flagpole', foot.x, foot.y);
  const sprite = layers.fittings.draw(
    `cave-machines/flag-${cloth}`,
    top.x,
    top.y,
    0.07 * Math.sin(time * 3.1),
  );
  sprite.scale.x *= 0.9 + 0.1 * Math.sin(time * 7 + flag.serial);
  layers.light.glow(top.x, top.y, 150, WHITE, 0.7);
  if (lapOf(world, explorer)?.course.to === flag.id) drawPulse(ctx, top, GREEN, 1.6);
};

/** A waypoint has a reset bell while its puzzle is unsolved. */
export const drawWaypoint: Drawer = (ctx, waypoint) => {
  const { explorer, layers } = ctx;
  const at = shifted(footOf(ctx, waypoint), 0, -FOOT.waypoint);
  const { home } = explorer.suit;
  const isHome = home.x === waypoint.x && home.y === waypoint.y;
  const beacon = shifted(at, 0, -24);
  layers.fittings.draw('exile/waypoint', at.x, at.y);
  lamp(ctx, beacon, VIOLET, isHome ? 1.4 : 0.7);
  if (isHome) drawPulse(ctx, beacon, VIOLET, 0.5);
  if (!canBeRung(ctx, waypoint)) return;
  layers.fittings.draw('cave-machines/bell', at.x + BELL.x, at.y + BELL.y, 0, 1.2);
  layers.light.glow(at.x + BELL.x, at.y + BELL.y, 60, GOLD, 0.6);
};

export const drawFind: Drawer = ({ world, layers, time }, find, at) => {
  const { gives } = specOf(world, find, 'find');
  const y = at.y + 3 * Math.sin(time * 2.2);
  if (gives === 'relic') {
    // A relic lies about like any stone, and only glints.
    layers.things.draw('cave-props/frieze-1', at.x, y, 0.1 * Math.sin(time), 0.6);
    return layers.light.lamp({ x: at.x, y }, 2.2, JADE, 1 + 0.3 * Math.sin(2 * time));
  }
  const isGun = isWeapon(gives);
  layers.marks.draw('exile/find-ring', at.x, y, time * 0.6);
  layers.marks.draw(iconOf(gives), at.x - (isGun ? 6 : 0), y, 0, isGun ? 1.35 : 1);
  layers.bloom.glow(at.x, y, 60, GOLD, 0.35);
  layers.light.lamp({ x: at.x, y }, 3.2, GOLD, 1.4, { haze: 0.2 });
};
