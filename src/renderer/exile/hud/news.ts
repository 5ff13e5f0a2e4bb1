/** The announcements for pickups, new companions and solved puzzles. */
import { TICK } from '../../../game/core/time.ts';
import type { Reward } from '../../../game/exile/rules/content.ts';
import { rescuesLeft } from '../../../game/exile/rules/expedition/expedition.ts';
import type { ThingType } from '../../../game/exile/rules/kinds/kinds.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { isWeapon } from '../../../game/exile/rules/weapons/ammo.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { friezesOf } from '../friezes.ts';
import { describeReward } from '../rewards.ts';
import type { Words } from './subtitle.ts';

export function newsOfFind(reward: Reward, { content }: ReadonlyWorld, { suit }: ReadonlyExplorer): Words {
  const { title, use } = describeReward(reward);
  if (isWeapon(reward))
    return { from: `New weapon: ${title}`, text: `${use}. Hold {weapons} to choose a weapon` };
  if (reward !== 'relic') return { from: title, text: use };
  const all = [...content.things.values()].filter((spec) => spec.type === 'find' && spec.gives === 'relic');
  return {
    from: title,
    text: `${suit.relics} of ${all.length} found`,
    picture: friezesOf(suit.relics).at(-1),
  };
}

export function newsOfRescue(world: ReadonlyWorld): Words {
  const left = rescuesLeft(world);
  const text = 'Your suit was failing, and pulled you out';
  if (left === Infinity) return { text };
  return { from: left === 0 ? 'That was the last rescue' : `${left} left`, text };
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

export function lapTime(ticks: number): string {
  return `${(ticks * TICK).toFixed(2)} s`;
}

export function newsOfLap(id: string, ticks: number, { content, bestTimes }: ReadonlyWorld): Words {
  const course = content.things.get(id);
  const best = bestTimes.get(id) ?? ticks;
  const verdict = ticks === best ? 'Your best' : `Your best is ${lapTime(best)}`;
  const [title, par] = course?.type === 'flag' ? [course.title, `. Par is ${course.par} s`] : [null, ''];
  return { from: `${title ?? 'Time'}: ${lapTime(ticks)}`, text: verdict + par };
}

/** A puzzle's own line would speak of an answer that was not used. */
export function remarkOnForcing({
  content: { complaints, voice, host },
  solved,
}: ReadonlyWorld): Words | undefined {
  const text = complaints.at(solved.length % complaints.length);
  return text === undefined ? undefined : { from: voice, text, isCaveVoice: true, who: host };
}

export function remarkOnSolving(id: string, { content }: ReadonlyWorld): Words | undefined {
  const says = content.puzzles.find((room) => room.id === id)?.says;
  return says
    ? { from: says.speaker ?? undefined, text: says.text, isCaveVoice: says.isCaveVoice, who: says.who }
    : undefined;
}

const DEMAND = 'That item is the property of the estate. My colleague will relieve you of it.';

export function remarkOnVisit(id: string, { content }: ReadonlyWorld): Words {
  const spec = content.things.get(id);
  return {
    from: content.voice,
    isCaveVoice: true,
    who: content.host,
    text: (spec?.type === 'bailiff' ? spec.text : null) ?? DEMAND,
  };
}
