/** What the player is told on winning something. */
import type { SuitPart, UPGRADES } from '../../../game/exile/rules/content.ts';
import { AMMO, type AmmoName } from '../../../game/exile/rules/weapons/ammo.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import type { Words } from './messages.ts';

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

/** A stretch with no name is passed in silence, unless it has words of its own. */
export function newsOfSolving(id: string, { content, solved }: ExileWorld): Words | undefined {
  const room = content.puzzles.find((puzzle) => puzzle.id === id);
  if (!room) return undefined;
  if (room.isSecret) {
    const secrets = content.puzzles.filter(({ isSecret }) => isSecret);
    const found = secrets.filter((secret) => solved.includes(secret.id ?? ''));
    return { from: `Secret ${found.length} of ${secrets.length}`, text: room.says ?? room.name ?? '' };
  }
  if (room.name !== null && room.hints.length > 0)
    return { from: `Solved: ${room.name}`, text: room.says ?? '' };
  return room.says === null ? undefined : { text: room.says };
}
