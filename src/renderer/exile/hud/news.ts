/** What the player is told on winning something. */
import type { SuitPart, UPGRADES } from '../../../game/exile/rules/content.ts';
import { AMMO, type AmmoName } from '../../../game/exile/rules/weapons/ammo.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import type { Words } from './messages.ts';

/** A short name, a colon, and what is said. */
const SPOKEN = /^([^:.!?]{1,30}): (.+)$/s;

const FINDS: Record<string, Words | undefined> = {
  booster: { from: 'Booster', text: 'Hold {boost} to fly harder, even against a wind' },
  fins: { from: 'Fins', text: 'You can swim against a current' },
  lamp: { from: 'Lamp', text: 'It draws what loves light, and drives off what fears it' },
  liner: { from: 'Liner', text: 'Fire and furnaces cannot hurt you' },
  tuppence: { from: 'Tuppence joins you', text: '{call} sends it where you aim, and calls it back' },
  cell: { from: 'Power cell', text: 'Your weapon charge goes further' },
  plating: { from: 'Plating', text: 'Your suit takes more damage' },
} satisfies Record<SuitPart | Exclude<(typeof UPGRADES)[number], 'relic'> | 'tuppence', Words>;

export function newsOfFind(gift: string, { content, explorer }: ExileWorld): Words {
  if (gift === 'relic') {
    const all = [...content.things.values()].filter((spec) => spec.type === 'find' && spec.gives === 'relic');
    return { from: 'A relic of the survey', text: `${explorer.relics} of ${all.length} found` };
  }
  const known = FINDS[gift];
  if (known) return known;
  const { title, use } = AMMO[gift as AmmoName];
  return { from: `New weapon: ${title}`, text: `${use}. Hold {weapons} to choose a weapon` };
}

/** Of the crew, how many have been sent up. */
export function crewTally({ content, explorer }: ExileWorld): string | undefined {
  const crew = [...content.things.values()].filter(({ type }) => type === 'crew');
  const found = crew.filter(({ id }) => explorer.journal.includes(id));
  return crew.length === 0 ? undefined : `Crew found: ${found.length} of ${crew.length}`;
}

/** What a solved room says, if it is in somebody's voice. */
export function remarkOnSolving(id: string, { content }: ExileWorld): Words | undefined {
  const spoken = SPOKEN.exec(content.puzzles.find((room) => room.id === id)?.says ?? '');
  return spoken ? { from: spoken[1], text: spoken[2] } : undefined;
}

/** A stretch with no name is passed in silence, unless the suit has words for it. */
export function newsOfSolving(id: string, { content, solved }: ExileWorld): Words | undefined {
  const room = content.puzzles.find((puzzle) => puzzle.id === id);
  if (!room) return undefined;
  const says = room.says === null || SPOKEN.test(room.says) ? null : room.says;
  if (room.isSecret) {
    const secrets = content.puzzles.filter(({ isSecret }) => isSecret);
    const found = secrets.filter((secret) => solved.includes(secret.id ?? ''));
    return { from: `Secret ${found.length} of ${secrets.length}`, text: says ?? room.name ?? '' };
  }
  if (room.name !== null && room.hints.length > 0) return { from: `Solved: ${room.name}`, text: says ?? '' };
  return says === null ? undefined : { text: says };
}
