/** Reads version 2's progress from the state of a version 1 cave. */
import { allThings1, type CaveState1, type Placed1, type Point1, type Thing1 } from './state-1.ts';

const SETTLING = 0.3;
const HEALTH_IN_PLATING = 25;
const FIRST_HEALTH = 100;
/** When its puzzle was solved, a thing of these types was reversed or switched off. Any other was removed. */
const WORKED = ['door', 'wind', 'slider', 'transporter', 'timer', 'logic', 'lamp', 'flood', 'furnace'];
const MACHINES = ['turret', 'sentry', 'porter', 'snuffer', 'tick', 'blower', 'evictor', 'landlord'];
const NOT_KEPT = ['player', 'shot', 'line'];

/** The campaign's things by id. Null for an embedded level, whose things are all recorded in their current state. */
export type Placings = ReadonlyMap<string, Placed1> | null;

function hasSeen({ seen }: CaveState1, { x, y }: Point1): boolean {
  const [column, row] = [Math.floor(x / 4), Math.floor(y / 4)];
  const bits = seen.get(Math.floor(row / 4) * 1024 + Math.floor(column / 4)) ?? 0;
  return x >= 0 && y >= 0 && (bits & (1 << ((row % 4) * 4 + (column % 4)))) !== 0;
}

function startOf({ at: [x, y] }: Placed1): Point1 {
  return { x, y };
}

function shareOf({ health, fullHealth }: Thing1): number {
  return health === Infinity ? 1 : Math.max(0, health / fullHealth);
}

function ticksAsleep(state: CaveState1, { mind }: Thing1): number {
  return mind && mind.sleepsUntil < Infinity ? Math.max(0, mind.sleepsUntil - state.tick) : 0;
}

function isTouched(state: CaveState1, thing: Thing1, placings: Placings): boolean {
  const { explorer } = state;
  if (NOT_KEPT.includes(thing.type) || thing.health <= 0) return false;
  if (thing.serial === explorer.carrying || explorer.pockets.includes(thing)) return true;
  if (thing.type === 'tuppence') return explorer.companion !== 'unmet';
  const placed = placings?.get(thing.id);
  if (!placed)
    return thing.id.includes('#') || (!placings && thing.health < Infinity && hasSeen(state, thing));
  const start = startOf(placed);
  const offset = Math.max(Math.abs(thing.x - start.x), Math.abs(thing.y - start.y));
  const restingTravel = thing.type === 'door' ? Number(state.wiring.get(thing.id)?.isOn) : 0;
  const isAltered = shareOf(thing) < 1 || thing.frozen > 0 || thing.burning > 0 !== (placed.burning ?? false);
  const differs =
    (thing.inverseMass > 0 && offset > SETTLING) ||
    isAltered ||
    thing.travel !== restingTravel ||
    ticksAsleep(state, thing) > 0;
  return differs && (hasSeen(state, start) || hasSeen(state, thing));
}

function explorerOf(
  state: CaveState1,
  things: readonly Thing1[],
  idOf: (serial: number) => string | null,
): object {
  const { explorer } = state;
  const { aim, charge, jets, weapons, weapon, suit, cells, relics, companion, post, marks, home } = explorer;
  const player = things.find(({ serial }) => serial === explorer.serial);
  if (!player) throw new Error('There is no explorer');
  const isHome = ({ type, x, y }: Thing1): boolean => type === 'waypoint' && x === home.x && y === home.y;
  const { x, y, vx, vy } = player;
  return {
    x,
    y,
    vx,
    vy,
    aim,
    charge,
    jets,
    weapons,
    weapon,
    suit,
    cells,
    relics,
    companion: companion === 'unmet' ? null : { post: companion === 'posted' ? post : null },
    marks,
    health: shareOf(player),
    platings: platingsOf(state, player),
    carrying: idOf(explorer.carrying),
    pockets: explorer.pockets.map((thing) => thing?.id ?? null),
    home: { ...home, waypoint: things.find(isHome)?.id ?? null },
  };
}

/** A level may also raise the suit's health, so the count is capped at the number of destroyed things. */
function platingsOf({ destroyed }: CaveState1, { fullHealth }: Thing1): number {
  return Math.max(0, Math.min(destroyed.length, Math.round((fullHealth - FIRST_HEALTH) / HEALTH_IN_PLATING)));
}

export function progressOf1(state: CaveState1, placings: Placings, zones: readonly object[]): object {
  const { tick, counts, solved, disturbed } = state;
  const things = allThings1(state);
  const ids = new Map(things.map(({ serial, id }) => [serial, id]));
  const idOf = (serial: number): string | null => ids.get(serial) ?? null;
  const isRetired = (id: string): boolean => solved.includes(placings?.get(id)?.until ?? '');
  const isOneOf = (types: readonly string[], id: string): boolean =>
    types.includes(placings?.get(id)?.type ?? '');

  function staysGone(id: string): boolean {
    const placed = placings?.get(id);
    const mayReturnUnseen =
      placed?.returns && !hasSeen(state, startOf(placed)) && !state.wiring.get(id)?.isOn;
    return !(isRetired(id) && !isOneOf([...WORKED, ...MACHINES], id)) && !mayReturnUnseen;
  }

  function recordOf(thing: Thing1): object {
    const { id, type, x, y, vx, vy, frozen, travel, mind } = thing;
    const placed = placings?.get(id);
    return {
      id,
      type,
      x,
      y,
      vx,
      vy,
      frozen,
      travel,
      start: placed ? startOf(placed) : null,
      health: shareOf(thing),
      burning: thing.burning === Infinity ? null : thing.burning,
      asleep: ticksAsleep(state, thing),
      home: mind?.home ?? null,
      holds: idOf(mind?.holds ?? 0),
    };
  }

  const wiring = [...state.wiring]
    .filter(
      ([id, { isOn, isJammed }]) =>
        !(isRetired(id) && isOneOf(WORKED, id)) && (isJammed || isOn !== (placings?.get(id)?.on ?? false)),
    )
    .map(([id, { isOn, isJammed }]) => {
      const endsAt = state.timers.get(id);
      return { id, isOn, isJammed, ticksLeft: endsAt === undefined ? null : Math.max(0, endsAt - tick) };
    });
  return {
    tick,
    counts,
    zones,
    solved,
    disturbed,
    wiring,
    hasWon: state.outcome === 'won',
    // There was one difficulty, and Easy is like it.
    difficulty: 'easy',
    bestTimes: [],
    random: state.random.state,
    gone: state.destroyed.filter(staysGone),
    seen: [...state.seen],
    journal: state.explorer.journal,
    explorers: [explorerOf(state, things, idOf)],
    things: things.filter((thing) => isTouched(state, thing, placings)).map(recordOf),
    floods: [...state.levels]
      .filter(([id, level]) => !placings || level !== Number(placings.get(id)?.on ?? false))
      .map(([id, level]) => ({ id, level })),
  };
}
