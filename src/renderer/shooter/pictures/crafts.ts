/** Ships and enemies at rest, for the menus' pictures. */
import { distance, type Point } from '../../../game/core/maths.ts';
import { angleTo, QUARTER_TURN } from '../../../game/core/trig.ts';
import type { EnemyKind, Mount, Stage } from '../../../game/shooter/rules/content.ts';
import type { Placing } from '../../ui/icon.tsx';
import { readShooterArt, type Look } from '../shooter-art.ts';
import type { Brush } from './brush.ts';

/** A serpent's pose: how far it swings to each side of straight, in radians, and the length of one swing. */
const COIL = { swing: 1.75, length: 900 };
/** In pixels: the stride with which its track is laid. */
const TRACK_STEP = 10;
/** In radians: how far round the parts that orbit have come, which takes them off the boss's face. */
const ORBIT_TURN = 0.7;
/** A boss is not enlarged beyond this, or its sprites would blur. */
const LARGEST_SCALE = 2.4;

export function paintCraft(brush: Brush, { parts, engines, faces }: Look, place: Placing): void {
  brush.at(place, () => {
    const [flame, rotation] = faces === 'up' ? ['flame', QUARTER_TURN] : ['flame-hot', -QUARTER_TURN];
    for (const engine of engines) brush.sprite(`effects/${flame}`, { ...engine, rotation });
    for (const { sprite, at, flip } of parts) brush.sprite(sprite, { ...at, flip });
  });
}

/** One that the art no longer has is left out. */
export function paintFittings(brush: Brush, fitted: readonly string[], place: Placing): void {
  for (const [name, look] of Object.entries(readShooterArt(brush.content).fittings))
    if (fitted.includes(name)) paintCraft(brush, look, place);
}

/** An old score may name a ship that the art no longer has. */
export function paintShip(brush: Brush, ship: string, place: Placing, fitted: readonly string[] = []): void {
  const { looks } = readShooterArt(brush.content);
  if (Object.hasOwn(looks, ship)) paintCraft(brush, looks[ship], place);
  paintFittings(brush, fitted, place);
}

/** A part that follows in its hull's track lies along a winding one. */
function placeOfMount({ x, y, side, orbit, behind }: Mount): Placing {
  if (orbit !== 0) {
    const [cos, sin] = [Math.cos(ORBIT_TURN), Math.sin(ORBIT_TURN)];
    return { x: x * cos - y * sin, y: x * sin + y * cos };
  }
  if (behind === null) return { x, y, flip: side < 0 };
  const place = { x: 0, y: 0, rotation: 0 };
  for (let along = 0; along < behind; along += TRACK_STEP) {
    place.rotation = COIL.swing * Math.sin((2 * Math.PI * along) / COIL.length);
    place.x += TRACK_STEP * Math.sin(place.rotation);
    place.y -= TRACK_STEP * Math.cos(place.rotation);
  }
  return place;
}

function paintLink(brush: Brush, { sprite, pitch }: NonNullable<Look['link']>, from: Point, to: Point): void {
  brush.at({ ...from, rotation: angleTo(from, to) }, () => {
    for (let x = 0; x < distance(from, to); x += pitch) brush.sprite(sprite, { x, y: 0 });
  });
}

/** A boss with all its parts, in the middle of a square of this size around the origin. */
export function paintBoss(brush: Brush, { enemies }: Stage, boss: EnemyKind, size: number): void {
  const { looks } = readShooterArt(brush.content);
  const hull = { kind: boss, place: { x: 0, y: 0 } as Placing, depth: 0 };
  const parts = boss.mounts.map((mount) => {
    const kind = enemies[mount.enemy];
    // As in play: a serpent from its tail, then what rides on it, and then its head.
    const depth = mount.behind === null ? 0 : kind.isLow ? mount.behind : 1;
    return { kind, place: placeOfMount(mount), depth };
  });
  const pieces = [hull, ...parts].toSorted((a, b) => b.depth - a.depth);
  const xs = pieces.flatMap(({ kind, place }) => [place.x - kind.halfWidth, place.x + kind.halfWidth]);
  const ys = pieces.flatMap(({ kind, place }) => [place.y - kind.halfHeight, place.y + kind.halfHeight]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const scale = Math.min(LARGEST_SCALE, size / Math.max(right - left, bottom - top));
  brush.at({ x: (-scale * (left + right)) / 2, y: (-scale * (top + bottom)) / 2, scale }, () => {
    for (const { kind, place } of parts) {
      const { link } = looks[kind.look];
      if (link) paintLink(brush, link, { x: place.flip ? -link.from.x : link.from.x, y: link.from.y }, place);
    }
    for (const { kind, place } of pieces) paintCraft(brush, looks[kind.look], place);
  });
}
