/** A radial menu that opens while a button is held. With one explorer, the game is paused while it is open. */
import type { Input } from '../../../game/core/input.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { regionAt, roomAt } from '../../../game/exile/rules/content.ts';
import type { Mark } from '../../../game/exile/rules/explorer/suit.ts';
import { HOME_SLOT, latestMark, PARTNER_SLOT } from '../../../game/exile/rules/explorer/teleport.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { AMMO, WEAPONS } from '../../../game/exile/rules/weapons/ammo.ts';
import { ACTION, partnerOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { lookOf } from '../suits.ts';

export interface Choice {
  readonly title: string;
  readonly detail?: string;
  /** A sprite under resources/art/exile. */
  readonly icon: string;
  /** A number that distinguishes choices with the same icon. */
  readonly badge?: number;
  readonly input: Partial<Input>;
  readonly isCurrent: boolean;
}

export interface Wheel {
  readonly choices: readonly Choice[];
  selected: number;
}

/** A tile is about two metres. */
export const METRES_PER_TILE = 2;

/** In tiles. */
const HERE_WITHIN = 1;
/** A direction is named if its component is more than this fraction of the distance. */
const MIN_COMPONENT = 0.4;

function wheelOf(choices: Choice[]): Wheel | null {
  const current = choices.findIndex((choice) => choice.isCurrent);
  return choices.length === 0 ? null : { choices, selected: Math.max(0, current) };
}

export function weaponWheel({ suit }: ReadonlyExplorer): Wheel | null {
  const weapons = WEAPONS.filter((weapon) => suit.weapons.includes(weapon)).map((weapon) => ({
    title: AMMO[weapon].title,
    detail: AMMO[weapon].use,
    icon: `gun-${weapon}`,
    input: { weapon: WEAPONS.indexOf(weapon) + 1 },
    isCurrent: weapon === suit.weapon,
  }));
  const pockets = suit.pockets.flatMap((thing, index) =>
    thing
      ? [
          {
            title: `Take out ${thing.type}`,
            icon: thing.type,
            input: { held: ACTION.pocket, slot: index + 1 },
            isCurrent: false,
          },
        ]
      : [],
  );
  return wheelOf([...weapons, ...pockets]);
}

/** Such as "40 m up and west". */
function bearingOf(from: Point, to: Point): string {
  const away = distance(from, to);
  if (away < HERE_WITHIN) return 'here';
  const ways = [
    { part: to.y - from.y, names: ['up', 'down'] },
    { part: to.x - from.x, names: ['west', 'east'] },
  ].flatMap(({ part, names }) => (Math.abs(part) > away * MIN_COMPONENT ? [names[Number(part > 0)]] : []));
  return `${Math.round(away * METRES_PER_TILE)} m ${ways.join(' and ')}`;
}

function partnerChoice(explorer: ReadonlyExplorer, partner: ReadonlyExplorer): Choice {
  return {
    title: 'Your partner',
    detail: bearingOf(explorer, partner),
    icon: `${lookOf(partner).figure}-head`,
    input: { held: ACTION.teleport, slot: PARTNER_SLOT },
    isCurrent: true,
  };
}

/** It opens on the partner, if there is one, since a tap already goes to the latest mark. */
export function markWheel(world: ReadonlyWorld, explorer: ReadonlyExplorer): Wheel | null {
  const { content } = world;
  const { suit } = explorer;
  const partner = partnerOf(world, explorer);
  const choice = (mark: Mark, name: string, icon: string, slot: number): Choice => ({
    title: roomAt(content, mark)?.name ?? regionAt(content, mark).name,
    detail: `${name}: ${bearingOf(explorer, mark)}`,
    icon,
    badge: slot === HOME_SLOT ? undefined : slot,
    input: { held: ACTION.teleport, slot },
    isCurrent: mark === latestMark(explorer),
  });
  return wheelOf([
    ...(partner ? [partnerChoice(explorer, partner)] : []),
    ...suit.marks.map((mark, index) => choice(mark, `Mark ${index + 1}`, 'mark', index + 1)),
    choice(suit.home, 'Waypoint', 'waypoint', HOME_SLOT),
    { title: 'Stay here', icon: `${lookOf(explorer).figure}-head`, input: {}, isCurrent: false },
  ]);
}

/** The first choice is at the top, and the rest follow clockwise. */
export function pointAt(wheel: Wheel, { x, y }: Point): void {
  const count = wheel.choices.length;
  wheel.selected = (Math.round((Math.atan2(x, -y) / FULL_TURN) * count) + count) % count;
}
