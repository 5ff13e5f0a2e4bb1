import { distance } from '../../game/core/maths.ts';
import { playerOf, specOf, type ExileWorld } from '../../game/exile/rules/world.ts';

/** In tiles. */
const SIGN_RANGE = 3.5;
/** A sign stays up after the player has flown on, for long enough to be read. */
const SIGN_SECONDS = 4;
const NOTICE_SECONDS = 3;

interface Message {
  readonly text: string;
  secondsLeft: number;
}

function aged(message: Message | null, seconds: number): Message | null {
  if (message) message.secondsLeft -= seconds;
  return message && message.secondsLeft > 0 ? message : null;
}

/** What there is to read: the latest sign, and the suit's own latest word. */
export class Messages {
  sign: Message | null = null;
  notice: Message | null = null;

  tell(text: string): void {
    this.notice = { text, secondsLeft: NOTICE_SECONDS };
  }

  advance(world: ExileWorld, seconds: number): void {
    const player = playerOf(world);
    const nearest = world.things
      .filter((thing) => thing.type === 'sign' && distance(thing, player) < SIGN_RANGE)
      .toSorted((a, b) => distance(a, player) - distance(b, player))
      .at(0);
    this.notice = aged(this.notice, seconds);
    this.sign = nearest
      ? { text: specOf(world, nearest, 'sign').text, secondsLeft: SIGN_SECONDS }
      : aged(this.sign, seconds);
  }
}
