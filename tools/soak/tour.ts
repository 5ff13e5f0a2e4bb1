/** What one round of the soak test plays. Each round continues from the previous round's saves. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { PilotName } from '../../src/game/core/mode.ts';
import { TICKS_PER_SECOND, toTicks } from '../../src/game/core/time.ts';
import type { Driver } from '../driver.ts';
import type { Size } from '../photograph.ts';
import { enter, leave, replayLength, takeBreak, watchNewestReplay } from './ways.ts';

/** All window sizes are small, because software WebGL's cost grows with the pixel count. */
export const DEFAULT_WINDOW: Size = { width: 640, height: 360 };
const OTHER_WINDOWS: readonly Size[] = [
  { width: 960, height: 540 },
  { width: 480, height: 640 },
  { width: 1000, height: 420 },
];
/** A longer round is split into several laps, so that the mode still changes often. */
const LONGEST_LAP_SECONDS = 12 * 60;
/** A summary hashes the whole world, so it is polled only this often. */
const POLL_SECONDS = 10;
/** Real time to wait for the last menu sounds to end. */
const QUIET_MS = 2000;
/** Game time to wait for the music to cross-fade. */
const FADE_SECONDS = 3;

interface Leg {
  /** The menu items to choose, starting from the title. Null for the replay leg. */
  readonly labels: readonly string[] | null;
  /** The fraction of a lap's time that this leg gets. */
  readonly fraction: number;
  readonly pilot: PilotName | null;
}

const LEGS: readonly Leg[] = [
  { labels: ['Shooter', 'Arcade'], fraction: 6 / 24, pilot: 'expert' },
  { labels: ['Shooter', 'Endless'], fraction: 2 / 24, pilot: 'expert' },
  { labels: ['Shooter', 'Boss rush'], fraction: 2 / 24, pilot: 'expert' },
  { labels: ['Exile', 'Slot 1'], fraction: 8 / 24, pilot: 'expert' },
  { labels: null, fraction: 1 / 24, pilot: null },
  { labels: ['Expedition'], fraction: 3 / 24, pilot: 'expert' },
  { labels: ['Extras', 'Caves for two', 'After You'], fraction: 2 / 24, pilot: 'expert' },
];

export class Tour {
  /** The legs whose run has ended, and which must start a new game next time. */
  private readonly ended = new Set<Leg>();
  private places = new Set<string>();
  private lapsPlayed = 0;

  constructor(
    private readonly game: Driver,
    private readonly secondsPerRound: number,
  ) {}

  /** Starts and ends on the title screen. Returns the places visited. */
  async playRound(): Promise<string[]> {
    this.places = new Set();
    const laps = Math.ceil(this.secondsPerRound / LONGEST_LAP_SECONDS);
    for (let lap = 0; lap < laps; lap++) await this.playLap(this.secondsPerRound / laps);
    await this.settle();
    return [...this.places];
  }

  private async playLap(seconds: number): Promise<void> {
    const otherWindow = OTHER_WINDOWS[this.lapsPlayed++ % OTHER_WINDOWS.length];
    await this.watchDemonstration();
    for (const leg of LEGS) {
      let left = toTicks(leg.fraction * seconds);
      try {
        while (left > 0) left -= await this.visit(leg, left, otherWindow);
      } catch (cause) {
        throw new Error(`In ${leg.labels?.join(' › ') ?? 'the replay'}`, { cause });
      }
    }
  }

  /** Plays for `ticks` or until the run ends, with disruptions at intervals. Returns the ticks played. */
  private async visit(leg: Leg, ticks: number, otherWindow: Size): Promise<number> {
    const { game } = this;
    const disruptions = [
      () => this.resize(otherWindow),
      () => game.loseContext(TICKS_PER_SECOND),
      () => takeBreak(game),
    ];
    if (leg.labels) await enter(game, leg.labels, this.ended.delete(leg));
    else await watchNewestReplay(game);
    await game.page.evaluate((name) => window.farfall.pilot(name), leg.pilot);
    const { tick: first } = await game.summary();
    // The replay of a run that was quit stops with no outcome.
    const available = leg.labels ? Infinity : (await replayLength(game)) - first;
    const stretch = Math.min(ticks, available) / (disruptions.length + 1);
    let isGoing = await this.playTo(first + stretch);
    for (const [index, disrupt] of disruptions.entries()) {
      if (!isGoing) break;
      await disrupt();
      isGoing = await this.playTo(first + (index + 2) * stretch);
    }
    if (!isGoing) this.ended.add(leg);
    const { tick: last } = await game.summary();
    // A replay is stored only if the player has control, so hand it back.
    await game.page.evaluate(() => window.farfall.pilot(null));
    await leave(game);
    return last - first;
  }

  private async resize(size: Size): Promise<void> {
    await this.game.page.setViewportSize(size);
    await this.pass(1);
    await this.game.page.setViewportSize(DEFAULT_WINDOW);
  }

  /** Returns whether the run is still going. One frame in each second is drawn. */
  private async playTo(lastTick: number): Promise<boolean> {
    const { game } = this;
    let { tick, outcome } = await game.summary();
    while (outcome === 'playing' && tick < lastTick) {
      await this.pass(Math.min(POLL_SECONDS, (lastTick - tick) / TICKS_PER_SECOND));
      const now = await game.summary();
      if (now.tick === tick)
        throw new Error(`The run stands still on ${await game.screen()}, in ${now.place}`);
      this.places.add(now.place);
      ({ tick, outcome } = now);
    }
    return outcome === 'playing';
  }

  private async pass(seconds: number): Promise<void> {
    for (let second = 0; second < seconds; second++) {
      await this.game.page.evaluate(async (frames) => {
        await window.farfall.ready();
        window.farfall.advance(frames);
      }, TICKS_PER_SECOND);
    }
  }

  private async watchDemonstration(): Promise<void> {
    const { game } = this;
    await game.until(async () => (await game.screen()) === 'demonstration', toTicks(POLL_SECONDS));
    await this.pass(POLL_SECONDS);
    await game.key('KeyZ');
  }

  /** Waits in real time, which sound playback and track decoding follow. */
  private async settle(): Promise<void> {
    await sleep(QUIET_MS);
    await this.pass(FADE_SECONDS);
  }
}
