/** The path that a hull has flown, along which the segments of a serpent follow it. */
import { distance, lerp, type Point } from '../../../core/maths.ts';
import { cos, sin } from '../../../core/trig.ts';
import type { EnemyKind } from '../content.ts';
import type { Enemy, TrackPoint } from '../world.ts';

/** In pixels, between a track's points. */
const PITCH = 12;

/** A straight track behind a new enemy, long enough for all of its followers. */
export function startTrack({ mounts }: EnemyKind, from: Point, heading: number): TrackPoint[] {
  const length = Math.max(0, ...mounts.map(({ behind }) => behind ?? 0));
  return Array.from({ length: length === 0 ? 0 : Math.ceil(length / PITCH) + 2 }, (_, index) => ({
    x: from.x - cos(heading) * PITCH * index,
    y: from.y - sin(heading) * PITCH * index,
    depth: 0,
  }));
}

export function extendTrack(hull: Enemy): void {
  const { track } = hull;
  while (track.length > 0 && distance(hull, track[0]) >= PITCH) {
    const [{ x, y }] = track;
    const fraction = PITCH / distance(hull, track[0]);
    track.unshift({ x: lerp(x, hull.x, fraction), y: lerp(y, hull.y, fraction), depth: hull.depth });
    track.pop();
  }
}

export function pointBehind(hull: Enemy, behind: number): TrackPoint {
  const along = Math.max(0, behind - distance(hull, hull.track[0])) / PITCH;
  const index = Math.floor(along);
  const [near, far] = [hull.track[index], hull.track[index + 1]];
  const fraction = along - index;
  return {
    x: lerp(near.x, far.x, fraction),
    y: lerp(near.y, far.y, fraction),
    depth: lerp(near.depth, far.depth, fraction),
  };
}
