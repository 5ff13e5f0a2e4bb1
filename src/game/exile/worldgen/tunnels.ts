/** Joins neighbouring sites. A tunnel that goes up or down keeps to the edges of their cells. */
import { distance, lerp, type Point } from '../../core/maths.ts';
import { offset, type Draft } from './draft.ts';
import { CELL } from './plan.ts';

/** The way out of a site: a line from within it to its porch, from which a tunnel can run up, down or onwards. */
export interface Port {
  readonly line: readonly Point[];
  /** Whether the line starts at an opening in a drawn room, which it must meet exactly. */
  readonly isDoorway: boolean;
}

/** A tunnel's radius is never below `radius` minus `rough`, which the stalker fits through. */
export const PASSAGE = { radius: 2.6, rough: 0.9 };
/** Opens three rows of tiles, as a chamber's opening does. */
const DOORWAY_RADIUS = 1.2;
/** In tiles: how much of a corner is cut off, the length of each leg of a tunnel, and how far its joints stray. */
const CHAMFER = 5;
const LEG = 7;
const STRAY = 2;
/** The most that fits between two cells, in a tunnel that goes across and in one that goes down. */
const GROTTO = { across: { x: 16, y: 16 }, down: { x: 12, y: 8 } };

function partWay(from: Point, to: Point, fraction: number): Point {
  return { x: Math.round(lerp(from.x, to.x, fraction)), y: Math.round(lerp(from.y, to.y, fraction)) };
}

function towards(from: Point, to: Point): Point {
  return partWay(from, to, Math.min(1 / 2, CHAMFER / Math.max(distance(from, to), Number.EPSILON)));
}

/** The joints between two points. They stray to the side, or downwards: a pond may lie above. */
function winding(draft: Draft, from: Point, to: Point): Point[] {
  const legs = Math.round(distance(from, to) / LEG);
  const isLevel = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  return Array.from({ length: Math.max(0, legs - 1) }, (_, joint) => {
    const at = partWay(from, to, (joint + 1) / legs);
    return isLevel ? offset(at, 0, draft.roll(0, STRAY)) : offset(at, draft.roll(-STRAY, STRAY), 0);
  });
}

export function digPort(draft: Draft, { line, isDoorway }: Port): void {
  if (isDoorway) draft.tunnel(line, DOORWAY_RADIUS, 0);
  draft.tunnel(isDoorway ? line.slice(1) : line, PASSAGE.radius, PASSAGE.rough);
}

/** A swelling, half way along a tunnel. */
export interface Grotto {
  readonly centre: Point;
  readonly size: Point;
  readonly hub: Point;
}

function courseOf(draft: Draft, start: Point, end: Point): Omit<Grotto, 'hub'> & { corners: Point[] } {
  const rows = [start, end].map(({ y }) => Math.floor(y / CELL.y));
  if (rows[0] === rows[1]) {
    const centre = offset(partWay(start, end, 1 / 2), 0, draft.roll(-5, 5));
    return { centre, size: GROTTO.across, corners: [centre] };
  }
  const y = Math.max(...rows) * CELL.y + 1;
  const [first, second] = [
    { x: start.x, y },
    { x: end.x, y },
  ];
  const middle = partWay(first, second, 1 / 2);
  const inwards = Math.sign(CELL.x / 2 - (middle.x % CELL.x));
  const corners = [
    towards(first, start),
    towards(first, second),
    towards(second, first),
    towards(second, end),
  ];
  return { centre: offset(middle, 3 * inwards, 1), size: GROTTO.down, corners };
}

export function dig(draft: Draft, from: Port, to: Port): Grotto {
  const [start, end] = [from, to].map(({ line }) => line[line.length - 1]);
  const { centre, size, corners } = courseOf(draft, start, end);
  const line = [start, ...corners, end];
  digPort(draft, from);
  digPort(draft, to);
  const joints = line.flatMap((point, index) =>
    index === 0 ? point : [...winding(draft, line[index - 1], point), point],
  );
  draft.tunnel(joints, PASSAGE.radius, PASSAGE.rough);
  const own = { x: size.x - 2 * draft.roll(0, 1), y: size.y - 2 * draft.roll(0, size.y / 6) };
  draft.ellipse('cavern', centre, own, 1);
  return { centre, size: own, hub: centre };
}
