/** What the cast say: their lines in scenes, and a companion's remarks on what happens. */
import { distance } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import type { Occasion, Room } from '../../../game/exile/rules/content.ts';
import { bossInFight, phaseOf } from '../../../game/exile/rules/bosses/boss.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { ExileEvent } from '../../../game/exile/rules/events.ts';
import { isFriendly } from '../../../game/exile/rules/life/creature.ts';
import { mountOf } from '../../../game/exile/rules/life/riding.ts';
import { currentBeats, type Character } from '../../../game/exile/rules/scenes/scene.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Words } from './subtitle.ts';

const NAMES: Record<Character, string> = {
  okoro: 'Okoro',
  lindqvist: 'Lindqvist',
  marsh: 'Marsh',
  quiroga: 'Quiroga',
  pell: 'Pell',
  tuppence: 'Tuppence',
  landlord: 'The Landlord',
  glimmer: 'A glimmer',
};
const BETWEEN_REMARKS = toTicks(25);
/** In tiles, and tiles/s. */
const NOTICED = { within: 14, blast: 2.5, splash: 9 };

export function lineOf(who: Character, text: string): Words {
  return { from: NAMES[who], text, who, isCaveVoice: who === 'landlord' };
}

export function lineInScene(world: ReadonlyWorld): Words | null {
  const { who = null, says = null } = currentBeats(world).findLast((beat) => beat.says !== null) ?? {};
  if (says === null) return null;
  return who === null ? { text: says } : lineOf(who, says);
}

function occasionOf(event: ExileEvent, world: ReadonlyWorld, explorer: ReadonlyExplorer): Occasion | null {
  const { type } = event;
  if (type === 'howl') return type;
  if (distance(event, explorer) > NOTICED.within) return null;
  if (type === 'rescue' || type === 'befriend' || type === 'reset' || type === 'blow' || type === 'sever')
    return type;
  if (type === 'steal') return distance(event, explorer) < 2 ? type : null;
  if (type === 'blast') return event.radius > NOTICED.blast ? type : null;
  if (type === 'splash') return event.speed > NOTICED.splash ? type : null;
  if (type === 'find') return event.reward === 'relic' ? 'relic' : null;
  const mount = type === 'grab' ? mountOf(world, explorer) : undefined;
  if (!mount) return null;
  return isFriendly(mount) ? 'ride' : 'bolt';
}

/** A boss's hints are given in turn: after a failure, and after so many attacks with no blow struck. */
const ATTACKS_PER_HINT = 7;
/** The first comes sooner to a player who only shoots. */
const SHOTS_BEFORE_HINT = 24;

/** A companion says each of the cave's remarks once, and is seldom heard twice in a row. */
export class Remarks {
  private readonly made = new Map<Occasion, number>();
  private lastAt = -Infinity;
  private phase: Room | undefined;
  private attacks = 0;
  private shots = 0;
  private hints = 0;

  /** It never gives the last hint, which is the answer. */
  private hintOn(event: ExileEvent, world: ReadonlyWorld, explorer: ReadonlyExplorer): string | undefined {
    const { type } = event;
    const giant = bossInFight(world, explorer);
    const phase = giant ? phaseOf(world, giant) : this.phase;
    if (phase !== this.phase) Object.assign(this, { phase, attacks: 0, shots: 0, hints: 0 });
    if (type === 'blow') [this.attacks, this.shots] = [0, -Infinity];
    const isOwnShot = giant !== undefined && type === 'shot' && event.actor === explorer.serial;
    const isWasting = isOwnShot && ++this.shots === SHOTS_BEFORE_HINT && this.hints === 0;
    const isDue =
      isWasting || type === 'rescue' || (type === 'warn' && ++this.attacks % ATTACKS_PER_HINT === 0);
    if (!phase || !isDue || isSolved(world, phase.id)) return undefined;
    return phase.hints.slice(0, -1).at(this.hints++);
  }

  on(event: ExileEvent, world: ReadonlyWorld, explorer: ReadonlyExplorer): Words | undefined {
    const hint = explorer.suit.companion === 0 ? undefined : this.hintOn(event, world, explorer);
    if (hint !== undefined) return lineOf('tuppence', hint);
    const occasion = explorer.suit.companion === 0 ? null : occasionOf(event, world, explorer);
    if (occasion === null || (occasion !== 'relic' && world.tick - this.lastAt < BETWEEN_REMARKS))
      return undefined;
    // The relics tell a story in order, whatever has been heard before.
    const index = occasion === 'relic' ? explorer.suit.relics - 1 : (this.made.get(occasion) ?? 0);
    const text = world.content.remarks[occasion]?.at(index);
    if (text === undefined) return undefined;
    this.made.set(occasion, index + 1);
    this.lastAt = world.tick;
    return lineOf('tuppence', text);
  }
}
