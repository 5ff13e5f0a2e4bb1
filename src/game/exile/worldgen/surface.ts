/** The surface: the ship, the shaft that leads down, and the sealed one by which the way back comes up. */
import type { Point } from '../../core/maths.ts';
import { offset, type Draft } from './draft.ts';
import { CELL, centreOfCell, type Site } from './plan.ts';
import type { Port } from './tunnels.ts';

/** The row of the ground, which is where the sky's horizon is drawn. */
export const GROUND = 26;
const SKY = 18;
/** In tiles, from the ship to each shaft. The one that leads down is in view from the start. */
const SHAFTS = 23;
const THROAT = ['####\\.../####', '#####...#####', '#####...#####', '####F...7####'].join('\n');
export const HATCH = 'hatch';

/** Returns the place on the ground where the ship stands. */
export function carveSurface(draft: Draft, column: number): Point {
  const ship = { x: centreOfCell({ x: column, y: 0 }).x, y: GROUND };
  const along = (x: number, up = 0): Point => offset(ship, x, -SKY - 1 / 2 - up);
  draft.tunnel([along(-CELL.x, 3), along(-20), along(20), along(CELL.x, 3)], SKY, 1.2);
  draft.ellipse('rock', offset(ship, 0, 2), { x: 40, y: 8 }, 0);
  draft.tunnel([along(-12), along(12)], SKY, 0);
  return ship;
}

export function shaftOf(draft: Draft, ship: Point, { cell, isWayBack }: Site): Port {
  const top = offset(ship, Math.sign(centreOfCell(cell).x - ship.x) * SHAFTS + 1 / 2, -5);
  draft.ellipse('cavern', offset(top, 0, 3), { x: 12, y: 9 }, 0.8);
  if (isWayBack) {
    draft.rooms.push({ at: [top.x - 6.5, GROUND + 4], map: THROAT });
    draft.add('door', { x: top.x, y: GROUND + 5.5 }, { id: HATCH, flat: true, length: 3, armour: 1000 });
  }
  draft.add('lamp', { x: top.x + 1, y: GROUND + 2 });
  return { line: [top, { x: top.x, y: CELL.y - 8 }], isDoorway: false };
}
