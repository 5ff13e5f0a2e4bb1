import { distance } from '../../game/core/maths.ts';
import { toTicks } from '../../game/core/time.ts';
import { playerOf, specOf, type ExileWorld } from '../../game/exile/rules/world.ts';

/** In tiles. */
const SIGN_RANGE = 3.5;
/** A sign stays up after the player has flown on, for long enough to be read. */
const SIGN_LINGERS = toTicks(4);
const NOTICE_LASTS = toTicks(3);

interface Message {
  readonly text: string;
  readonly untilTick: number;
}

/** What there is to read: the latest sign, and the suit's own latest word. */
export class Messages {
  sign: Message | null = null;
  notice: Message | null = null;

  constructor(private readonly world: ExileWorld) {}

  tell(text: string): void {
    this.notice = { text, untilTick: this.world.tick + NOTICE_LASTS };
  }

  update(): void {
    const { world } = this;
    const player = playerOf(world);
    const nearest = world.things
      .filter((thing) => thing.type === 'sign' && distance(thing, player) < SIGN_RANGE)
      .toSorted((a, b) => distance(a, player) - distance(b, player))
      .at(0);
    if (nearest)
      this.sign = { text: specOf(world, nearest, 'sign').text, untilTick: world.tick + SIGN_LINGERS };
    if (this.sign && world.tick > this.sign.untilTick) this.sign = null;
    if (this.notice && world.tick > this.notice.untilTick) this.notice = null;
  }
}
