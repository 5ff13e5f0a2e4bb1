/** Decides what the subtitle says: signs, voices, logs and the suit's own remarks. */
import { isInside } from '../../../game/core/area.ts';
import { distance, magnitude, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { roomAt } from '../../../game/exile/rules/content.ts';
import type { ThingType } from '../../../game/exile/rules/kinds/kinds.ts';
import { isBehindDoor } from '../../../game/exile/rules/minds/sight.ts';
import { canTakeRemedy } from '../../../game/exile/rules/explorer/mending.ts';
import { awaitsRevival } from '../../../game/exile/rules/explorer/teamwork.ts';
import { bellInReach, isSolved } from '../../../game/exile/rules/puzzles.ts';
import { isAtScene, isHeldByScene } from '../../../game/exile/rules/scenes/scene.ts';
import { isQuaking } from '../../../game/exile/rules/things/dripstones.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { ACTION, partnerOf, specOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { Advice } from './advice.ts';
import { lineInScene } from './speech.ts';
import { Subtitle, type Line, type Words } from './subtitle.ts';

/** In tiles. A sign interrupts other words only from closer by. */
export const SIGN_RANGE = 3.5;
const AT_A_SIGN = 1.8;
const LOG_RANGE = 2;
/** Words about a place are dropped this far outside its room or, if it is in none, this far from it. */
const LEFT_BEHIND = { room: 3, place: 18, sign: 7 };
/** Tiles/s. The bell is not offered to one who is only passing, nor until there has been time to make a muddle. */
const LINGERING = 1;
const BELL_OFFERED_AFTER = toTicks(10);
const ASIDE_KEEPS = toTicks(4);
const EAT: Words = { text: '{use} Feed it to the suit, which will mend' };
/** In tiles: a partner who is down further away is best reached by teleport. */
const WITHIN_FLIGHT = 16;
const DOWN: Words = { text: 'Suit down. Your partner’s touch revives it, or {teleport} calls the rescue' };
const HELP: Words = { text: 'Your partner is down. Hold {marks} and let go, to teleport to them' };
const RING: Words = { text: '{use} Ring, to put this room back as it was' };

/**
 * A voice in a puzzle speaks of it as unsolved. It falls silent once another has been solved, since it may be meant for
 * the way out. In a quake, so does any that was there from the start.
 */
export function isOutOfDate(world: ReadonlyWorld, id: string): boolean {
  const { content, solved } = world;
  if (isQuaking(world) && content.things.get(id)?.after === null) return true;
  const room = content.puzzles.find(({ things }) =>
    things.some((spec) => spec.id === id && spec.after === null),
  );
  return room !== undefined && room.opens.length > 0 && solved.slice(0, -1).includes(room.id ?? '');
}

export class Messages {
  /** The log that a press would read. */
  logInReach: ReadonlyThing | undefined;
  isBellOffered = false;
  private readonly subtitle = new Subtitle();
  private readonly advice: Advice;
  /** The ids of the speakers that have been heard. The journal repeats them. */
  private readonly heard = new Set<string>();
  /** For each puzzle that has been entered, the tick at which that was. */
  private readonly enteredAt = new Map<string, number>();
  private wasUsing = false;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {
    this.advice = new Advice(world, explorer);
    // What was heard is not saved, but whoever has solved a room has been past its voices.
    for (const room of world.content.puzzles) {
      if (!isSolved(world, room.id) || room.opens.length === 0) continue;
      for (const { id, type, after } of room.things)
        if (type === 'speaker' && after === null) this.heard.add(id);
    }
  }

  get shown(): Words | null {
    const { world, explorer } = this;
    // A scene that was due at the win never plays on.
    const line = world.outcome === 'playing' ? this.sceneLine : null;
    if (line || isHeldByScene(world, explorer)) return line;
    const partner = partnerOf(world, explorer);
    if (awaitsRevival(world, explorer)) return DOWN;
    if (partner && awaitsRevival(world, partner) && distance(partner, explorer) > WITHIN_FLIGHT) return HELP;
    if (canTakeRemedy(this.world, this.explorer)) return this.subtitle.shown ?? EAT;
    return this.subtitle.shown ?? (this.isBellOffered ? RING : null);
  }

  private get sceneLine(): Words | null {
    return isAtScene(this.world, this.explorer) ? lineInScene(this.world) : null;
  }

  /** For what cannot wait: the answer to a press, or the use of a new find. */
  tell(words: Words): void {
    this.subtitle.interrupt(words);
  }

  /** Drops the answer to an earlier press, such as a refusal. */
  retract(): void {
    this.subtitle.drop(({ from, about }) => from === undefined && about === undefined);
  }

  /** For a comment on what has just happened at a place. */
  remark(words: Words, about: Point): void {
    this.subtitle.add({ ...words, about });
  }

  /** For a companion's quip or hint, which is not worth saying late. */
  aside(words: Words): void {
    const { x, y } = this.explorer;
    this.subtitle.add({ ...words, about: { x, y }, by: this.world.tick + ASIDE_KEEPS });
  }

  /** One of the crew speaks on being met. A log waits to be asked, unless a bell has the button. */
  meet(id: string): void {
    const spec = this.world.content.things.get(id);
    if (spec?.type === 'crew' || (spec?.type === 'log' && bellInReach(this.world, this.explorer)))
      this.subtitle.interrupt({ from: spec.title, text: spec.text, source: id, about: spec });
  }

  update(): void {
    const { world, subtitle } = this;
    if (isHeldByScene(world, this.explorer)) subtitle.drop(({ about }) => about !== undefined);
    // Other words wait for a scene's.
    if (this.sceneLine) return subtitle.hold();
    subtitle.drop((line) => this.isLeftBehind(line));
    subtitle.update(world.tick);
    this.hearSpeaker();
    this.readSign();
    this.offerUse();
    const advice = this.advice.due();
    if (advice) subtitle.add({ text: advice, about: { x: this.explorer.x, y: this.explorer.y } });
    subtitle.update(world.tick);
  }

  private isLeftBehind({ about, source = '' }: Line): boolean {
    const { world, explorer } = this;
    if (!about) return false;
    const type = world.content.things.get(source)?.type;
    if (type === 'sign' || type === 'log') return distance(about, explorer) > LEFT_BEHIND.sign;
    const room = roomAt(world.content, about);
    return room ? !isInside(room, explorer, LEFT_BEHIND.room) : distance(about, explorer) > LEFT_BEHIND.place;
  }

  private hearSpeaker(): void {
    const { world, heard } = this;
    const speaker = this.nearest('speaker', SIGN_RANGE);
    if (!speaker || heard.has(speaker.id) || isOutOfDate(world, speaker.id)) return;
    const { id, text } = specOf(world, speaker, 'speaker');
    heard.add(id);
    this.subtitle.add({
      from: world.content.voice,
      isCaveVoice: true,
      who: world.content.host,
      text,
      source: id,
      about: speaker,
    });
  }

  /** A sign interrupts once on each visit, and otherwise fills any silence. */
  private readSign(): void {
    const { world, subtitle, heard } = this;
    const near = this.nearest('sign', SIGN_RANGE);
    if (!near) return;
    const line = { text: specOf(world, near, 'sign').text, source: near.id, about: near };
    const isOtherSign =
      world.content.things.get(subtitle.line?.source ?? '')?.type === 'sign' &&
      subtitle.line?.source !== near.id;
    const isNew = distance(near, this.explorer) < AT_A_SIGN && !heard.has(near.id);
    if (subtitle.line?.source === near.id || (subtitle.line && !isNew && !isOtherSign)) return;
    heard.add(near.id);
    subtitle.drop(({ source = '' }) => world.content.things.get(source)?.type === 'sign');
    subtitle.interrupt(line);
  }

  private offerUse(): void {
    const { world, explorer, subtitle } = this;
    for (const id of world.disturbed) this.enteredAt.set(id, this.enteredAt.get(id) ?? world.tick);
    // A press rings a bell whenever one is in reach, so no log can be offered there.
    const bell = bellInReach(world, explorer);
    const log = (this.logInReach = bell ? undefined : this.nearest('log', LOG_RANGE));
    const isUsing = (explorer.suit.held & ACTION.use) !== 0;
    if (log && isUsing && !this.wasUsing) {
      const { id, title, text } = specOf(world, log, 'log');
      if (subtitle.line?.source === id) subtitle.turnPage();
      else subtitle.interrupt({ from: title, text, source: id, about: log });
    }
    this.wasUsing = isUsing;
    const isLingering = this.isBellOffered || magnitude(explorer.vx, explorer.vy) < LINGERING;
    this.isBellOffered =
      isLingering && world.tick - (this.enteredAt.get(bell?.id ?? '') ?? Infinity) >= BELL_OFFERED_AFTER;
  }

  /** Nothing is read or heard through a shut door. */
  private nearest(type: ThingType, range: number): ReadonlyThing | undefined {
    const { world, explorer } = this;
    return world.things
      .filter(
        (thing) =>
          thing.type === type && distance(thing, explorer) < range && !isBehindDoor(world, explorer, thing),
      )
      .toSorted((a, b) => distance(a, explorer) - distance(b, explorer))
      .at(0);
  }
}
