import { DEFAULT_SETUP } from '../../game/core/mode.ts';
import { toTicks } from '../../game/core/time.ts';
import { openTarget } from '../../game/runner/open.ts';
import type { Equipment } from './presenter.ts';
import { Session } from './session.ts';

const IDLE_SECONDS = 20;
const LENGTH = toTicks(50);
/** The first stage opens with a lesson, and the last is not given away. */
const SHOWN = [
  { target: 'shooter:3', ship: 'kestrel' },
  { target: 'shooter:2', ship: 'petrel' },
  { target: 'shooter:4', ship: 'shrike' },
];

/** The expert pilot playing, when the title has been left alone. */
export class Attract {
  session: Session | null = null;
  private idleSeconds = 0;
  private shown = 0;

  constructor(private readonly equipment: Equipment) {}

  /** Returns whether there was a demonstration to end. */
  wake(): boolean {
    const { session } = this;
    session?.presenter.scene.destroy();
    this.session = null;
    this.idleSeconds = 0;
    return session !== null;
  }

  /** Call it while the title is on top. */
  advance(seconds: number): void {
    this.idleSeconds += seconds;
    if (!this.session && this.idleSeconds > IDLE_SECONDS) this.begin();
    const { session } = this;
    session?.advance(seconds);
    if (session && (session.isOver || session.run.world.tick > LENGTH)) this.wake();
  }

  private begin(): void {
    const { target, ship } = SHOWN[this.shown++ % SHOWN.length];
    const run = openTarget(target, { ...DEFAULT_SETUP, ships: [ship] }, this.equipment.content);
    this.session = new Session({ ...this.equipment, rumble() {} }, run, null, run.pilot('expert'));
  }
}
