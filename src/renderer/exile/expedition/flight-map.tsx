/** The whole of a run at a glance: what was seen, the way down, the way back, and where the suit failed. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { areaAround, centreOf, grow, type Area } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { coreOf } from '../../../game/exile/rules/expedition/core.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { paintMap } from '../screens/map-painter.ts';

/** In canvas pixels. */
const SIZE: Point = { x: 560, y: 800 };
/** In tiles: round the flight, and the longest step that was flown and not teleported. */
const MARGIN = 50;
const LONGEST_STEP = 34;

function pointsOf(trail: readonly number[]): Point[] {
  return Array.from({ length: trail.length / 2 }, (_, index) => ({
    x: trail[2 * index],
    y: trail[2 * index + 1],
  }));
}

function areaOf(points: readonly Point[]): Area {
  const flown = grow(areaAround(points), MARGIN);
  const { x, y } = centreOf(flown);
  const scale = Math.max(flown.width / SIZE.x, flown.height / SIZE.y);
  const [width, height] = [SIZE.x * scale, SIZE.y * scale];
  return { left: Math.round(x - width / 2), top: Math.round(y - height / 2), width, height };
}

function pathOf(points: readonly Point[]): string {
  return points
    .map(
      (point, index) =>
        `${index > 0 && distance(point, points[index - 1]) < LONGEST_STEP ? 'L' : 'M'}${point.x} ${point.y}`,
    )
    .join('');
}

/** The world must not change while it is shown. */
export function FlightMap({ world }: { world: ReadonlyWorld }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { trail, liftedAt, failures } = world.log;
  const points = pointsOf(trail);
  const core = coreOf(world);
  const area = areaOf([...points, ...(core ? [core] : [])]);
  useLayoutEffect(() => {
    const canvas2d = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (canvas2d) paintMap(canvas2d, world, area);
  }, [world]);
  const turn = (liftedAt ?? trail.length) / 2;
  const unit = area.width / 60;
  const cross = ({ x, y }: Point): string =>
    `M${x - unit} ${y - unit}l${2 * unit} ${2 * unit}m0 ${-2 * unit}l${-2 * unit} ${2 * unit}`;
  return (
    <div class="flight-map">
      <canvas ref={canvas} width={SIZE.x} height={SIZE.y} />
      <svg
        viewBox={`${area.left} ${area.top} ${area.width} ${area.height}`}
        role="img"
        aria-label="A map of the flight"
      >
        <path class="down" d={pathOf(points.slice(0, turn + 1))} />
        <path class="back" d={pathOf(points.slice(turn))} />
        <path class="failure" d={failures.map(cross).join('')} />
        {core && <circle cx={core.x} cy={core.y} r={1.2 * unit} />}
      </svg>
    </div>
  );
}
