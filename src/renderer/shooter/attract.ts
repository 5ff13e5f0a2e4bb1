import { DEFAULT_SETUP } from '../../game/core/mode.ts';
import { toTicks } from '../../game/core/time.ts';
import { openTarget } from '../../game/runner/open.ts';
import type { Services } from '../play/services.ts';
import { ShooterSession } from './session.tsx';

const IDLE_SECONDS = 20;
const LENGTH = toTicks(50);
/** Leaves out the first stage, which opens with a tutorial, and the last, which would be a spoiler. */
const SHOWN = [
  { target: 'shooter:3', ship: 'kestrel' },
  { target: 'shooter:2', ship: 'petrel' },
  { target: 'shooter:4', ship: 'shrike' },
];

/** Attract mode: the expert pilot plays a demo when the title screen is idle. */
export class Attract {
  session: ShooterSession | null = null;
  private idleSeconds = 0;
  private shown = 0;

  constructor(private readonly services: Services) {}

  /** Stops any demo and resets the idle timer. Returns whether a demo was running. */
  wake(): boolean {
    const { session } = this;
    session?.scene.destroy();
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
    const run = openTarget(target, { ...DEFAULT_SETUP, ships: [ship] }, this.services.content);
    if (run.world.mode !== 'shooter') return;
    const services = { ...this.services, rumble() {} };
    this.session = new ShooterSession(services, run, run.world, null, run.pilot('expert'));
  }
}
