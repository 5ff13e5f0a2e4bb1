import type { JSX, TargetedMouseEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isInside, type Area } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import { namedRoomsOf, sightingsOf } from '../../../game/exile/rules/journal.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import { goalPlacesOf } from '../../exile/hud/goals.ts';
import { spacedOut } from '../../exile/spacing.ts';
import { paintMap } from './map-painter.ts';

/** Each zoom is a whole number of these pixels to a tile, so tiles meet with no seam. */
export const SHEET: Point = { x: 1536, y: 672 };

/** In tiles across. Further out, only the unsolved rooms are named. */
const NAMES_FIT_WITHIN = 200;

/** In tiles. A wall of thicket is many things, and one obstacle. */
const ONE_OBSTACLE: Point = { x: 4, y: 4 };
/** The room that a name needs, as a share of the sheet. */
const NAME_SIZE: Point = { x: 0.15, y: 0.05 };
/** As a share of the sheet, from its middle. */
const GOAL_REACH = 0.465;

/** Each has a shape of its own, in map.css. The later are drawn on top. */
const LEGEND = {
  waypoint: 'Waypoint',
  lock: 'Shut',
  find: 'Find',
  exit: 'Exit',
  mark: 'Mark',
  pin: 'Pin',
  goal: 'Goal',
  you: 'You',
};

interface Token extends Point {
  readonly kind: keyof typeof LEGEND;
  /** In radians: which way the real place lies, for a token that is held at the edge. */
  readonly bearing?: number;
}

interface Props {
  readonly world: ExileWorld;
  readonly area: Area;
  readonly pins: readonly Point[];
  readonly onPoint: (place: Point) => void;
}

/** A goal that is off the sheet is shown at its edge, on the line from the middle. */
function goalToken({ left, top, width, height }: Area, place: Point): Token {
  const middle = { x: left + width / 2, y: top + height / 2 };
  const [across, down] = [place.x - middle.x, place.y - middle.y];
  const beyond = Math.max(1, Math.abs(across) / (GOAL_REACH * width), Math.abs(down) / (GOAL_REACH * height));
  const bearing = beyond > 1 ? Math.atan2(down, across) : undefined;
  return { kind: 'goal', x: middle.x + across / beyond, y: middle.y + down / beyond, bearing };
}

/** Where names would collide, an unsolved room's comes first. */
function namesWithin(world: ExileWorld, area: Area): ReturnType<typeof namedRoomsOf> {
  const rooms = namedRoomsOf(world)
    .filter((room) => isInside(area, room) && (area.width <= NAMES_FIT_WITHIN || !room.isSolved))
    .toSorted((a, b) => Number(a.isSolved) - Number(b.isSolved));
  return spacedOut(rooms, { x: NAME_SIZE.x * area.width, y: NAME_SIZE.y * area.height });
}

function tokensOf(world: ExileWorld, area: Area, pins: readonly Point[]): Token[] {
  const as = (kind: Token['kind'], places: readonly Point[]): Token[] =>
    places.map(({ x, y }) => ({ kind, x, y }));
  const sightings = sightingsOf(world);
  return [
    ...sightings.filter(({ kind }) => kind !== 'lock'),
    ...spacedOut(
      sightings.filter(({ kind }) => kind === 'lock'),
      ONE_OBSTACLE,
    ),
    ...as('mark', world.explorer.marks),
    ...as('pin', pins),
    ...goalPlacesOf(world).map((place) => goalToken(area, place)),
    ...as('you', [playerOf(world)]),
  ];
}

export function MapView({ world, area, pins, onPoint }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, width, height } = area;
  useLayoutEffect(() => {
    // This asks for a canvas in memory, which fills long paths faster than one on the GPU.
    const brush = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (brush) paintMap(brush, world, { left, top, width, height });
  }, [world, left, top, width, height]);

  function click({ offsetX, offsetY, currentTarget }: TargetedMouseEvent<HTMLCanvasElement>): void {
    const { clientWidth, clientHeight } = currentTarget;
    onPoint({ x: left + (width * offsetX) / clientWidth, y: top + (height * offsetY) / clientHeight });
  }

  const styleAt = ({ x, y }: Point): Record<string, string> => ({
    left: `${(100 * (x - left)) / width}%`,
    top: `${(100 * (y - top)) / height}%`,
  });
  const tokens = tokensOf(world, area, pins);
  return (
    <>
      <div class="sheet">
        <canvas ref={canvas} width={SHEET.x} height={SHEET.y} onClick={click} />
        {tokens
          .filter((token) => isInside(area, token))
          .map(({ kind, bearing, ...place }) => (
            <i
              class={`token ${bearing === undefined ? '' : 'beyond'}`}
              data-kind={kind}
              style={{ ...styleAt(place), rotate: `${bearing ?? 0}rad` }}
            />
          ))}
        {namesWithin(world, area).map(({ name, isSolved, ...place }) => (
          <span class={`place ${isSolved ? 'solved' : 'orange'}`} style={styleAt(place)}>
            {name}
          </span>
        ))}
      </div>
      <div class="legend">
        {Object.entries(LEGEND)
          .filter(([kind]) => tokens.some((token) => token.kind === kind))
          .map(([kind, name]) => (
            <span>
              <i class="token" data-kind={kind} /> {name}
            </span>
          ))}
      </div>
    </>
  );
}
