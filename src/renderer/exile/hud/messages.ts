import { isInside } from '../../../game/core/area.ts';
import { distance, magnitude, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import type { Room, SpecOf, ThingSpec } from '../../../game/exile/rules/content.ts';
import { puzzleAtHand } from '../../../game/exile/rules/journal.ts';
import { bellInReach } from '../../../game/exile/rules/puzzles.ts';
import { KINDS, type ThingType } from '../../../game/exile/rules/things/kinds.ts';
import { isFixture, isOpaque, type Thing } from '../../../game/exile/rules/things/thing.ts';
import { ACTION, playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';

/** In tiles. */
export const SIGN_RANGE = 3.5;
const AT_A_SIGN = 1.8;
const LOG_RANGE = 2;
const LOG_LEFT_AT = 6;
/** Words stay up for at least so many seconds, and for longer if there are many to read. */
const SIGN_LINGERS = 4;
const NOTICE_LASTS = 3;
const NEWS_LASTS = 4;
const TIME_TO_NOTICE = 2;
const LETTERS_A_SECOND = 14;
/** Tiles/s. Nothing is offered to one who is only passing. */
const LINGERING = 1;

/** The bell is not offered until the player has had this long to make a muddle. */
const BELL_OFFERED_AFTER = toTicks(10);

/** Hints are mentioned after so long in one puzzle, for so many seconds, and again at `patience` times as long. */
const HINTS_OFFERED = { after: toTicks(90), lasts: 7, patience: 3 };

/** Any more ticks than these were skipped, and may have been spent anywhere. */
const LONGEST_FRAME = toTicks(1);

const LOSS_MENTIONED_AFTER = toTicks(20);

export const LANDLORD = 'The Landlord';
const STUCK = 'Stuck? {map} opens the map, and its journal has hints for this room';
const LOST = 'Lost something that you needed? The bell at the waypoint puts the room back';
const RING = '{use} Ring, to put this room back as it was';
const READ_AGAIN = '{use} Read again';

export interface Words {
  /** Who speaks, or a heading. */
  readonly from?: string;
  readonly text: string;
}

export interface News extends Words {
  /** Something now in the player's hands, whose use cannot wait its turn. */
  readonly isPrize?: boolean;
}

export interface Message extends Words {
  readonly untilTick: number;
}

function isOpaqueFixture(thing: Thing): boolean {
  return isFixture(thing) && isOpaque(thing);
}

/** Whether something that could have been carried about is gone, and will not come back by itself. */
function hasLostPiece({ destroyed }: ExileWorld, room: Room): boolean {
  const hasBell = room.things.some(({ type }) => type === 'waypoint');
  const isLost = ({ id, type, returns, until }: ThingSpec): boolean =>
    !returns && until === null && type !== 'key' && KINDS[type].fits !== null && destroyed.includes(id);
  return hasBell && room.things.some(isLost);
}

/**
 * A voice in a puzzle speaks of it as unsolved, so it falls silent afterwards: but only once another has been
 * solved, since it may be meant for the way out.
 */
export function isOutOfDate({ content, solved }: ExileWorld, id: string): boolean {
  const room = content.puzzles.find(({ things }) =>
    things.some((spec) => spec.id === id && spec.after === null),
  );
  return room !== undefined && room.opens.length > 0 && solved.slice(0, -1).includes(room.id ?? '');
}

/** What there is to read: the latest words from the cave, and the suit's own. */
export class Messages {
  private told: Message | null = null;
  private said: Message | null = null;
  /** A log, one of the crew, or a remark. It is heard out, unless the player has gone on to a sign. */
  private reading: (Message & Point) | null = null;
  /** What somebody has to say of a solved room, until there is nothing else being read. */
  private remark: Words | null = null;
  /** The ids of the speakers that have had their say, which the journal repeats, and of the latest to start. */
  private readonly heard = new Set<string>();
  private speaking = '';
  /** Oldest first. A secret is solved in the very tick that its prize is found, and each must be seen. */
  private readonly news: News[] = [];
  private headline: (Message & News) | null = null;
  private prompt: Message | null = null;
  /** For each puzzle that has been entered, the tick at which that was. */
  private readonly enteredAt = new Map<string, number>();

  /** For each puzzle, the ticks spent in it, and the count at which its hints are next mentioned. */
  private readonly efforts = new Map<Room, { ticks: number; offerAt: number }>();
  /** For each puzzle that has lost a piece, the tick at which to say so. */
  private readonly losses = new Map<Room, number>();
  private updatedAt: number;

  constructor(private readonly world: ExileWorld) {
    this.updatedAt = world.tick;
  }

  /** A log, a voice or a sign. */
  get sign(): Message | null {
    return this.reading ?? this.said;
  }

  /** The suit's latest word, or else what can be used here. */
  get notice(): Message | null {
    return this.told ?? this.headline ?? this.prompt;
  }

  tell(text: string): void {
    this.told = this.lasting(text, NOTICE_LASTS);
  }

  celebrate(news: News): void {
    if (!news.isPrize) return void this.news.push(news);
    this.news.unshift(news);
    this.told = null;
    if (!this.headline?.isPrize) this.headline = null;
  }

  overhear(remark: Words): void {
    this.remark = remark;
  }

  /** Shows the words of the log, or of the one of the crew, with this id. */
  read(id: string): void {
    const spec = this.world.content.things.get(id);
    if (spec?.type !== 'log' && spec?.type !== 'crew') return;
    this.reading = { ...this.lasting(spec.text, SIGN_LINGERS), from: spec.title, x: spec.x, y: spec.y };
    this.said = null;
  }

  update(): void {
    const { world } = this;
    // A sign is about the very spot, so it comes before a voice. One that is only near does not interrupt.
    const isSpeaking = this.said?.from !== undefined;
    const nearest =
      this.nearest('sign', AT_A_SIGN) ??
      this.nearest('speaker', SIGN_RANGE) ??
      (isSpeaking ? undefined : this.nearest('sign', SIGN_RANGE));
    const spec = world.content.things.get(nearest?.id ?? '');
    // A voice that a sign cuts short may start again.
    if (spec?.type === 'sign' && isSpeaking) this.heard.delete(this.speaking);
    if (spec?.type === 'sign') this.said = { text: spec.text, untilTick: world.tick + toTicks(SIGN_LINGERS) };
    if (spec?.type === 'sign' && this.reading && distance(this.reading, playerOf(world)) > LOG_LEFT_AT)
      this.reading = null;
    if (spec?.type === 'speaker' && !this.heard.has(spec.id) && !isOutOfDate(world, spec.id)) this.hear(spec);
    this.offer();
    this.mentionHints();
    this.mentionBell();
    for (const slot of ['said', 'reading', 'told', 'headline'] as const) {
      if (world.tick > (this[slot]?.untilTick ?? 0)) this[slot] = null;
    }
    if (!this.headline) this.breakNews();
    if (this.remark && !this.reading) this.passRemark(this.remark);
  }

  private passRemark({ from, text }: Words): void {
    const { x, y } = playerOf(this.world);
    this.reading = { ...this.lasting(text, SIGN_LINGERS + TIME_TO_NOTICE), from, x, y };
    this.remark = null;
    // A voice that was waiting its turn goes on waiting.
    const lasts = this.reading.untilTick - this.world.tick;
    if (this.said?.from !== undefined) this.said = { ...this.said, untilTick: this.said.untilTick + lasts };
  }

  private breakNews(): void {
    const news = this.news.shift();
    if (news) this.headline = { ...news, ...this.lasting(news.text, NEWS_LASTS) };
  }

  /** A voice is heard out even by one who flies straight past, after anything that is being read. */
  private hear(speaker: SpecOf<'speaker'>): void {
    const waits = this.reading ? this.reading.untilTick - this.world.tick : 0;
    const { text, untilTick } = this.lasting(speaker.text, SIGN_LINGERS);
    this.said = { from: LANDLORD, text, untilTick: untilTick + waits + toTicks(TIME_TO_NOTICE) };
    this.heard.add(speaker.id);
    this.speaking = speaker.id;
  }

  private offer(): void {
    const { world } = this;
    const { vx, vy } = playerOf(world);
    for (const id of world.disturbed) this.enteredAt.set(id, this.enteredAt.get(id) ?? world.tick);
    const log = this.nearest('log', LOG_RANGE);
    // Using rings a bell whenever one is in reach, so no log can be offered there.
    const bell = bellInReach(world);
    const hasLog = !bell && log !== undefined && world.explorer.journal.includes(log.id);
    if (hasLog && world.explorer.held & ACTION.use) this.read(log.id);
    const enteredAt = this.enteredAt.get(bell?.id ?? '') ?? Infinity;
    const ringing = world.tick - enteredAt >= BELL_OFFERED_AFTER ? RING : null;
    const text = hasLog && !this.reading ? READ_AGAIN : ringing;
    const isLingering = this.prompt !== null || magnitude(vx, vy) < LINGERING;
    this.prompt = text !== null && isLingering ? { text, untilTick: Infinity } : null;
  }

  private mentionHints(): void {
    const { world } = this;
    const passed = Math.min(world.tick - this.updatedAt, LONGEST_FRAME);
    this.updatedAt = world.tick;
    const room = puzzleAtHand(world);
    if (!room || !isInside(room, playerOf(world))) return;
    const effort = this.efforts.get(room) ?? { ticks: 0, offerAt: HINTS_OFFERED.after };
    this.efforts.set(room, effort);
    effort.ticks += passed;
    if (effort.ticks < effort.offerAt) return;
    effort.offerAt = HINTS_OFFERED.patience * effort.ticks;
    this.told = this.lasting(STUCK, HINTS_OFFERED.lasts);
  }

  /** Using a thing up is often the answer, so the suit waits to see whether the room is then solved. */
  private mentionBell(): void {
    const { world, losses } = this;
    const room = puzzleAtHand(world);
    if (!room || !isInside(room, playerOf(world))) return;
    if (!hasLostPiece(world, room)) return void losses.delete(room);
    const offerAt = losses.get(room) ?? world.tick + LOSS_MENTIONED_AFTER;
    losses.set(room, world.tick < offerAt ? offerAt : Infinity);
    if (world.tick >= offerAt) this.told = this.lasting(LOST, HINTS_OFFERED.lasts);
  }

  private lasting(text: string, leastSeconds: number): Message {
    return {
      text,
      untilTick: this.world.tick + toTicks(Math.max(leastSeconds, text.length / LETTERS_A_SECOND)),
    };
  }

  /** Nothing is read or heard through a shut door. */
  private nearest(type: ThingType, range: number): Thing | undefined {
    const player = playerOf(this.world);
    const { space } = this.world.scratch;
    const isBehindDoor = (thing: Thing): boolean =>
      !space.isClear(player, thing, isOpaqueFixture) && space.met !== null;
    return this.world.things
      .filter((thing) => thing.type === type && distance(thing, player) < range && !isBehindDoor(thing))
      .toSorted((a, b) => distance(a, player) - distance(b, player))
      .at(0);
  }
}
