/** The announcements for pickups, new companions and solved puzzles. */
import type { Reward } from '../../../game/exile/rules/content.ts';
import type { ThingType } from '../../../game/exile/rules/kinds/kinds.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { AMMO, isWeapon, type WeaponName } from '../../../game/exile/rules/weapons/ammo.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Words } from './subtitle.ts';

const FINDS: Record<Exclude<Reward, WeaponName | 'relic'>, Words> = {
  booster: { from: 'Booster', text: 'Hold {boost} to fly harder, even against a wind' },
  fins: { from: 'Fins', text: 'You can swim against a current' },
  lamp: { from: 'Lamp', text: 'It draws what loves light, and drives off what fears it' },
  liner: { from: 'Liner', text: 'Fire and furnaces cannot hurt you' },
  cell: { from: 'Power cell', text: 'Your weapon charge goes further' },
  plating: { from: 'Plating', text: 'Your suit takes more damage' },
};

export function newsOfFind(reward: Reward, { content }: ReadonlyWorld, { suit }: ReadonlyExplorer): Words {
  if (isWeapon(reward)) {
    const { title, use } = AMMO[reward];
    return { from: `New weapon: ${title}`, text: `${use}. Hold {weapons} to choose a weapon` };
  }
  if (reward !== 'relic') return FINDS[reward];
  const all = [...content.things.values()].filter((spec) => spec.type === 'find' && spec.gives === 'relic');
  return { from: 'A relic of the survey', text: `${suit.relics} of ${all.length} found` };
}

export function newsOfJoining(companion: ThingType): Words {
  const name = companion[0].toUpperCase() + companion.slice(1);
  return { from: `${name} joins you`, text: '{call} sends it where you aim, and calls it back' };
}

/** How many of the crew have been rescued, in a cave that has any. */
export function crewTally({ content, journal }: ReadonlyWorld): Words | undefined {
  const crew = [...content.things.values()].filter(({ type }) => type === 'crew');
  const found = crew.filter(({ id }) => journal.includes(id));
  return crew.length > 0 ? { text: `Crew found: ${found.length} of ${crew.length}` } : undefined;
}

export function remarkOnSolving(id: string, { content }: ReadonlyWorld): Words | undefined {
  const says = content.puzzles.find((room) => room.id === id)?.says;
  return says
    ? { from: says.speaker ?? undefined, text: says.text, isCaveVoice: says.isCaveVoice }
    : undefined;
}

const DEMAND = 'That item is the property of the estate. My colleague will relieve you of it.';

export function remarkOnVisit(id: string, { content }: ReadonlyWorld): Words {
  const spec = content.things.get(id);
  return {
    from: content.voice,
    isCaveVoice: true,
    text: (spec?.type === 'bailiff' ? spec.text : null) ?? DEMAND,
  };
}
