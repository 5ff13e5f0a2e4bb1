/** What is played in a round of the soak. Each goes on from the saves of the one before. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { PilotName } from '../../src/game/core/mode.ts';
import { TICKS_PER_SECOND, toTicks } from '../../src/game/core/time.ts';
import type { Driver } from '../driver.ts';
import type { Size } from '../photograph.ts';
import { enter, leave, takeBreak, watchNewestReplay } from './ways.ts';

/** All are small, because software WebGL pays for every pixel. */
export const USUAL_WINDOW: Size = { width: 640, height: 360 };
const OTHER_WINDOWS: readonly Size[] = [
  { width: 960, height: 540 },
  { width: 480, height: 640 },
  { width: 1000, height: 420 },
];
/** A longer round goes through its legs more than once, so that modes are still changed often. */
const LONGEST_LAP_SECONDS = 12 * 60;
/** A summary hashes the whole world, so it is asked for only so often. */
const SECONDS_BETWEEN_LOOKS = 10;
/** Real time, in which the last sounds of the menus end. */
const QUIET_MS = 2000;
/** Game time, in which one track gives way to the next. */
const FADE_SECONDS = 3;

interface Leg {
  /** From the title. The replay has none. */
  readonly labels: readonly string[] | null;
  /** Of a lap's time. */
  readonly share: number;
  readonly pilot: PilotName | null;
}

const LEGS: readonly Leg[] = [
  { labels: ['Shooter'], share: 5 / 12, pilot: 'expert' },
  { labels: ['Exile', 'Slot 1'], share: 5 / 12, pilot: 'expert' },
  { labels: null, share: 1 / 24, pilot: null },
  { labels: ['Expedition'], share: 3 / 24, pilot: 'expert' },
];

export class Tour {
  /** Those whose run is over, so that the next must be a new one. */
  private readonly ended = new Set<Leg>();
  private places = new Set<string>();
  private lapsPlayed = 0;

  constructor(
    private readonly game: Driver,
    private readonly secondsARound: number,
  ) {}

  /** From the title to the title. Returns the places that it has been to. */
  async playRound(): Promise<string[]> {
    this.places = new Set();
    const laps = Math.ceil(this.secondsARound / LONGEST_LAP_SECONDS);
    for (let lap = 0; lap < laps; lap++) await this.playLap(this.secondsARound / laps);
    await this.settle();
    return [...this.places];
  }

  private async playLap(seconds: number): Promise<void> {
    const otherWindow = OTHER_WINDOWS[this.lapsPlayed++ % OTHER_WINDOWS.length];
    await this.watchDemonstration();
    for (const leg of LEGS) {
      let left = toTicks(leg.share * seconds);
      while (left > 0) left -= await this.visit(leg, left, otherWindow);
    }
  }

  /** Plays for so many ticks or to the run's end, with an upset between each stretch. Returns the ticks played. */
  private async visit(leg: Leg, ticks: number, otherWindow: Size): Promise<number> {
    const { game } = this;
    const upsets = [
      () => this.resize(otherWindow),
      () => game.loseContext(TICKS_PER_SECOND),
      () => takeBreak(game),
    ];
    if (leg.labels) await enter(game, leg.labels, this.ended.delete(leg));
    else await watchNewestReplay(game);
    await game.page.evaluate((name) => window.farfall.pilot(name), leg.pilot);
    const { tick: first } = await game.summary();
    const stretch = ticks / (upsets.length + 1);
    let isGoing = await this.playTo(first + stretch);
    for (const [index, upset] of upsets.entries()) {
      if (!isGoing) break;
      await upset();
      isGoing = await this.playTo(first + (index + 2) * stretch);
    }
    if (!isGoing) this.ended.add(leg);
    const { tick: last } = await game.summary();
    // Only a run that is in the player's hands is kept as a replay.
    await game.page.evaluate(() => window.farfall.pilot(null));
    await leave(game);
    return last - first;
  }

  private async resize(size: Size): Promise<void> {
    await this.game.page.setViewportSize(size);
    await this.pass(1);
    await this.game.page.setViewportSize(USUAL_WINDOW);
  }

  /** Returns whether the run is still going. One frame in each second is drawn. */
  private async playTo(lastTick: number): Promise<boolean> {
    const { game } = this;
    let { tick, outcome } = await game.summary();
    while (outcome === 'playing' && tick < lastTick) {
      await this.pass(Math.min(SECONDS_BETWEEN_LOOKS, (lastTick - tick) / TICKS_PER_SECOND));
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
    await game.until(async () => (await game.screen()) === 'demonstration', toTicks(SECONDS_BETWEEN_LOOKS));
    await this.pass(SECONDS_BETWEEN_LOOKS);
    await game.key('KeyZ');
  }

  /** Sounds end, and tracks are decoded, by the real clock. */
  private async settle(): Promise<void> {
    await sleep(QUIET_MS);
    await this.pass(FADE_SECONDS);
  }
}
