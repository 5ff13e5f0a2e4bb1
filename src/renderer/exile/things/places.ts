/** What stands about to be seen, read or reached. */
import { distance, type Point } from '../../../game/core/maths.ts';
import { SUIT_PARTS, type Gift } from '../../../game/exile/rules/content.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import { playerOf, specOf } from '../../../game/exile/rules/world.ts';
import { CYAN, GOLD, GREEN, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { isOutOfDate, SIGN_RANGE } from '../hud/messages.ts';
import { TILE } from '../units.ts';
import { AT_REST, drawFigure, type Stance } from './figure.ts';
import { lamp, shifted, type Drawer, type Sketch } from './sketch.ts';
import { footOf } from './supports.ts';

/** In pixels, from each sprite's pivot down to where it meets the floor. */
export const FOOT = { bush: 22, nest: 8, depot: 6, log: 14, crew: 21, sign: 23, waypoint: 23 };
/** From a waypoint's middle. It stands on the floor beside the post. */
const BELL: Point = { x: 22, y: 14 };
/** From a log's pivot. */
const LOG_AERIAL: Point = { x: -10, y: -15 };
/** Enough to pick a landmark out of the dark. */
const LANDMARK_LIGHT = { height: 5 * TILE, radius: 12 * TILE, strength: 0.4 };
const READ_ALREADY = 0xa8b0c4;

function idling({ time }: Sketch, thing: Thing): Stance {
  return { ...AT_REST, clock: time + thing.serial };
}

/** A ring that spreads and fades, once a second. */
function drawPulse({ layers, time }: Sketch, { x, y }: Point, colour: number, size: number): void {
  const share = time % 1;
  paint(layers.bloom.draw('effects/ring', x, y, 0, share * size), colour, 1 - share);
}

export const drawSign: Drawer = (sketch, sign) => {
  const { layers } = sketch;
  const at = shifted(footOf(sketch, sign), 0, -FOOT.sign);
  layers.fittings.draw('exile/sign', at.x, at.y);
  layers.light.glow(at.x, at.y, 110, WHITE, 0.6);
};

/** Its horn points away from any wall, and throbs while it is heard. */
export const drawSpeaker: Drawer = (sketch, speaker, at) => {
  const { world, layers, time } = sketch;
  const isSpeaking = distance(speaker, playerOf(world)) < SIGN_RANGE && !isOutOfDate(world, speaker.id);
  const way = world.content.terrain.isRockAt(speaker.x + 1, speaker.y) ? -1 : 1;
  const throb = isSpeaking ? 0.06 * Math.sin(time * 19) * Math.sin(time * 5) : 0;
  layers.fittings.draw('cave-machines/speaker', at.x, at.y, 0, 1.2 + throb).scale.x *= way;
  layers.light.glow(at.x, at.y, 90, WHITE, 0.6);
  if (isSpeaking) drawPulse(sketch, shifted(at, way * 12, -3), RED, 0.5);
};

/** Until it is read, it calls for attention. */
export const drawLog: Drawer = (sketch, log) => {
  const { layers, world } = sketch;
  const isRead = world.explorer.journal.includes(log.id);
  const at = shifted(footOf(sketch, log), 0, -FOOT.log);
  const aerial = shifted(at, LOG_AERIAL.x, LOG_AERIAL.y);
  paint(layers.fittings.draw('cave-machines/log', at.x, at.y), isRead ? READ_ALREADY : WHITE);
  layers.light.glow(at.x, at.y, 90, WHITE, 0.6);
  lamp(sketch, aerial, isRead ? GREEN : CYAN, isRead ? 0.1 : 1);
  if (!isRead) drawPulse(sketch, aerial, CYAN, 0.6);
};

export const drawCrew: Drawer = (sketch, member) => {
  const facing = playerOf(sketch.world).x < member.x ? -1 : 1;
  const at = shifted(footOf(sketch, member), 0, -FOOT.crew);
  drawFigure(sketch, member, sketch.figures.crew, { ...idling(sketch, member), facing }, at);
  sketch.layers.light.glow(at.x, at.y, 200, WHITE, 0.6);
};

export const drawHive: Drawer = (sketch, hive, at) =>
  drawFigure(sketch, hive, sketch.figures.hive, idling(sketch, hive), at);

export const drawFusebox: Drawer = (sketch, box, at) =>
  drawFigure(sketch, box, sketch.figures.fusebox, idling(sketch, box), at);

/** It goes behind whatever stands in it or on it. */
export const drawScenery: Drawer = (sketch, thing) => {
  const { world, layers, figures } = sketch;
  const { look } = specOf(world, thing, 'scenery');
  const at = shifted(footOf(sketch, thing), 0, -FOOT[look]);
  const behind = { ...sketch, layers: { ...layers, things: layers.plants } };
  if (look === 'bush') return drawFigure(behind, thing, figures.bush, idling(sketch, thing), at);
  layers.fittings.draw(look === 'nest' ? 'cave-life/nest' : 'cave-machines/depot', at.x, at.y);
  layers.light.glow(at.x, at.y, 100, WHITE, 0.5);
};

export const drawLandmark: Drawer = ({ world, layers }, landmark, at) => {
  const { height, radius, strength } = LANDMARK_LIGHT;
  layers.landmarks.draw(`cave-landmarks/${specOf(world, landmark, 'landmark').look}`, at.x, at.y);
  layers.light.glow(at.x, at.y - height, radius, WHITE, strength);
};

export const drawExit: Drawer = ({ layers, time }, _exit, at) => {
  layers.fittings.draw('exile/exit', at.x, at.y);
  layers.bloom.draw('exile/exit-ring', at.x, at.y - 10, time * 1.5, 0.8 + 0.05 * Math.sin(time * 3));
  layers.bloom.glow(at.x, at.y - 10, 110, VIOLET, 0.35);
  layers.light.glow(at.x, at.y - 10, 340, VIOLET);
};

/** It has a bell for as long as there is a puzzle to put back. */
export const drawWaypoint: Drawer = (sketch, waypoint) => {
  const { world, layers } = sketch;
  const at = shifted(footOf(sketch, waypoint), 0, -FOOT.waypoint);
  const { home } = world.explorer;
  const isHome = home.x === waypoint.x && home.y === waypoint.y;
  const beacon = shifted(at, 0, -24);
  layers.fittings.draw('exile/waypoint', at.x, at.y);
  lamp(sketch, beacon, VIOLET, isHome ? 1.4 : 0.7);
  if (isHome) drawPulse(sketch, beacon, VIOLET, 0.5);
  const puzzle = world.content.puzzles.find((room) => room.things.some(({ id }) => id === waypoint.id));
  if (!puzzle || isSolved(world, puzzle.id)) return;
  layers.fittings.draw('cave-machines/bell', at.x + BELL.x, at.y + BELL.y, 0, 1.2);
  layers.light.glow(at.x + BELL.x, at.y + BELL.y, 60, GOLD, 0.6);
};

function iconOf(gift: Gift): string {
  if (gift in AMMO) return `exile/gun-${gift}`;
  return SUIT_PARTS.some((part) => part === gift) ? `cave-machines/find-${gift}` : `exile/find-${gift}`;
}

export const drawFind: Drawer = ({ world, layers, time }, find, at) => {
  const { gives } = specOf(world, find, 'find');
  const y = at.y + 3 * Math.sin(time * 2.2);
  const isWeapon = gives in AMMO;
  layers.marks.draw('exile/find-ring', at.x, y, time * 0.6);
  layers.marks.draw(iconOf(gives), at.x - (isWeapon ? 6 : 0), y, 0, isWeapon ? 1.35 : 1);
  layers.bloom.glow(at.x, y, 60, GOLD, 0.35);
  layers.light.glow(at.x, y, 220, GOLD, 0.8);
};
