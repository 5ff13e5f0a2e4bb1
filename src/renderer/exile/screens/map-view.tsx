import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isInside, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { namedRoomsOf, mapMarkersOf } from '../../../game/exile/rules/journal.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { goalPlacesOf, nearestGoalsOf } from '../hud/goals.ts';
import { spacedOut } from '../spacing.ts';
import { paintMap } from './map-painter.ts';

/** The map canvas's size in pixels. Each zoom is a whole number of pixels per tile, so tiles have no seams. */
export const MAP_SIZE: Point = { x: 1536, y: 672 };

/** The view's width in tiles. When it is wider, only unsolved rooms are labelled. */
const MAX_WIDTH_FOR_NAMES = 200;

/** In tiles. Obstacles this close together get one marker, since a wall of thicket is many things. */
const OBSTACLE_SPACING: Point = { x: 4, y: 4 };
const SAME_PLACE: Point = { x: Number.MIN_VALUE, y: Number.MIN_VALUE };
/** The space that a label needs, as a fraction of the canvas. */
const NAME_SIZE: Point = { x: 0.15, y: 0.05 };
/** The furthest that a goal's marker goes from the centre, as a fraction of the canvas. */
const GOAL_REACH = 0.465;

/** Each has its own shape in map.css. Later ones are drawn on top. */
const LEGEND = {
  waypoint: 'Waypoint',
  lock: 'Shut',
  find: 'Find',
  exit: 'Exit',
  mark: 'Mark',
  pin: 'Pin',
  goal: 'Goal',
  partner: 'Partner',
  you: 'You',
};

interface Marker extends Point {
  readonly kind: keyof typeof LEGEND;
  /** For a marker clamped to the edge: the direction of its real position, in radians. */
  readonly bearing?: number;
  /** For one goal of several: its number in the list. */
  readonly number?: number;
}

interface Props {
  readonly world: ReadonlyWorld;
  readonly explorer: ReadonlyExplorer;
  readonly area: Area;
  readonly pins: readonly Point[];
  /** The map marks the goals that are listed for this place. */
  readonly cursor: Point;
  readonly onPoint: (place: Point) => void;
}

/** A place outside the view is clamped to the edge, along the line from the centre. */
function pinnedToEdge(kind: Marker['kind'], { left, top, width, height }: Area, place: Point): Marker {
  const middle = { x: left + width / 2, y: top + height / 2 };
  const [across, down] = [place.x - middle.x, place.y - middle.y];
  const beyond = Math.max(1, Math.abs(across) / (GOAL_REACH * width), Math.abs(down) / (GOAL_REACH * height));
  const bearing = beyond > 1 ? Math.atan2(down, across) : undefined;
  return { kind, x: middle.x + across / beyond, y: middle.y + down / beyond, bearing };
}

/** Where labels would overlap, an unsolved room's has priority. */
function namesWithin(world: ReadonlyWorld, area: Area): ReturnType<typeof namedRoomsOf> {
  const rooms = namedRoomsOf(world)
    .filter((room) => isInside(area, room) && (area.width <= MAX_WIDTH_FOR_NAMES || !room.isSolved))
    .toSorted((a, b) => Number(a.isSolved) - Number(b.isSolved));
  return spacedOut(rooms, { x: NAME_SIZE.x * area.width, y: NAME_SIZE.y * area.height });
}

function goalMarkersOf({ world, area, cursor }: Props): Marker[] {
  const listed = nearestGoalsOf(world, cursor);
  return goalPlacesOf(world).flatMap(({ text, ...place }) => {
    const index = text === undefined ? 0 : listed.indexOf(text);
    // Only a listed goal is pointed to from the edge.
    if (index < 0) return { kind: 'goal', ...place };
    return {
      ...pinnedToEdge('goal', area, place),
      number: text && listed.length > 1 ? index + 1 : undefined,
    };
  });
}

/** Goals that lead through the same room share one badge. */
function badgesOf(markers: readonly Marker[]): (Point & { text: string })[] {
  const numbered = markers.filter(({ number }) => number !== undefined);
  return spacedOut(numbered, SAME_PLACE).map((place) => ({
    ...place,
    text: numbered
      .filter(({ x, y }) => x === place.x && y === place.y)
      .map(({ number }) => number)
      .join(', '),
  }));
}

function markersOf(props: Props): Marker[] {
  const { world, explorer, area, pins } = props;
  const as = (kind: Marker['kind'], places: readonly Point[]): Marker[] =>
    places.map(({ x, y }) => ({ kind, x, y }));
  const sightings = mapMarkersOf(world);
  return [
    ...sightings.filter(({ kind }) => kind !== 'lock'),
    ...spacedOut(
      sightings.filter(({ kind }) => kind === 'lock'),
      OBSTACLE_SPACING,
    ),
    ...as('mark', explorer.suit.marks),
    ...as('pin', pins),
    ...goalMarkersOf(props),
    ...explorersOf(world).flatMap((each) => (each === explorer ? [] : pinnedToEdge('partner', area, each))),
    ...as('you', [explorer]),
  ];
}

export function MapView(props: Props): JSX.Element {
  const { world, area, onPoint } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, width, height } = area;
  useLayoutEffect(() => {
    // This requests a software canvas, which fills long paths faster than a GPU one.
    const canvas2d = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (canvas2d) paintMap(canvas2d, world, { left, top, width, height });
  }, [world, left, top, width, height]);

  function click({ offsetX, offsetY, currentTarget }: TargetedMouseEvent<HTMLCanvasElement>): void {
    const { clientWidth, clientHeight } = currentTarget;
    onPoint({ x: left + (width * offsetX) / clientWidth, y: top + (height * offsetY) / clientHeight });
  }

  const styleAt = ({ x, y }: Point): Record<string, string> => ({
    left: `${(100 * (x - left)) / width}%`,
    top: `${(100 * (y - top)) / height}%`,
  });
  /** A label is centred on its room, but shifts inwards near an edge, so that it stays on the map. */
  const anchorOf = ({ x, y }: Point): Record<string, string> => {
    const slid = (before: number, length: number, usual: string): string =>
      `clamp(${(-100 * before) / width}cqw, ${usual}, ${(100 * (length - before)) / width}cqw - 100%)`;
    return { translate: `${slid(x - left, width, '-50%')} ${slid(y - top, height, '-70%')}` };
  };
  const markers = markersOf(props);
  return (
    <>
      <div class="sheet">
        <canvas ref={canvas} width={MAP_SIZE.x} height={MAP_SIZE.y} onClick={click} />
        {markers
          .filter((marker) => isInside(area, marker))
          .map(({ kind, bearing, ...place }) => (
            <i
              class={`token ${bearing === undefined ? '' : 'beyond'}`}
              data-kind={kind}
              style={{ ...styleAt(place), rotate: bearing === undefined ? undefined : `${bearing}rad` }}
            />
          ))}
        {badgesOf(markers).map(({ text, ...place }) => (
          <b class="goal-number" style={styleAt(place)}>
            {text}
          </b>
        ))}
        {namesWithin(world, area).map(({ name, isSolved, ...place }) => (
          <span
            class={`place ${isSolved ? 'solved' : 'orange'}`}
            style={{ ...styleAt(place), ...anchorOf(place) }}
          >
            {name}
          </span>
        ))}
      </div>
      <div class="legend">
        {Object.entries(LEGEND)
          .filter(([kind]) => markers.some((marker) => marker.kind === kind))
          .map(([kind, name]) => (
            <span>
              <i class="token" data-kind={kind} /> {name}
            </span>
          ))}
      </div>
    </>
  );
}
