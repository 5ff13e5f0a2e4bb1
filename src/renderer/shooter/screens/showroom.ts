/** Live menu previews: a few seconds of the real game, on a loop. */
import { ASSIST } from '../../../game/core/assists.ts';
import { NO_INPUT, quantise, type Input } from '../../../game/core/input.ts';
import type { Point } from '../../../game/core/maths.ts';
import { DEFAULT_SETUP, type Controller, type Difficulty } from '../../../game/core/mode.ts';
import { TICK, toTicks } from '../../../game/core/time.ts';
import type { ContentReader } from '../../../game/files/source.ts';
import { stageLevel } from '../../../game/runner/levels.ts';
import { loadShooter } from '../../../game/shooter/format/load-shooter.ts';
import { SHOOTER } from '../../../game/shooter/mode.ts';
import type { ShooterContent } from '../../../game/shooter/rules/content.ts';
import { ACTION, type ShooterWorld } from '../../../game/shooter/rules/world.ts';
import { TickClock } from '../../play/tick-clock.ts';

/** What to preview: enemy fire for a difficulty, or the guns of a ship. */
export interface Exhibit {
  readonly shows: 'fire' | 'guns';
  readonly difficulty: Difficulty;
  readonly ship: string;
}

export interface Blast extends Point {
  /** The elapsed fraction of the blast's lifetime. */
  spent: number;
}

const STAGE = 'shooter/showroom.stage.yaml';
const GUNS = ['fire', 'focus', 'special'] as const;
type Gun = (typeof GUNS)[number];
const HELD: Record<Gun, number> = {
  fire: ACTION.fire,
  focus: ACTION.fire | ACTION.focus,
  special: ACTION.special,
};
const TICKS_PER_GUN = toTicks(3);
const LENGTH = GUNS.length * TICKS_PER_GUN;
/** Ticks simulated in advance, so that enemy fire already fills the field when the preview starts. */
const HEAD_START = toTicks(3);
const GUNS_START = { spot: 'targets', power: 4 };
/** The ship's sway: a fraction of its full speed, and a rate in radians per second. */
const SWAY = { fraction: 0.35, rate: 2 };
const BLAST_SECONDS = 0.35;

function gunAt(tick: number): Gun {
  return GUNS[Math.floor(tick / TICKS_PER_GUN)];
}

function firing(tick: number): Input {
  const sway = SWAY.fraction * Math.cos(tick * TICK * SWAY.rate);
  return { ...NO_INPUT, moveX: quantise(sway), held: HELD[gunAt(tick)] };
}

/** The pilot's input without firing, so that the enemies survive. */
function dodging(pilot: Controller): Input {
  const [input] = pilot();
  return { ...input, held: input.held & ACTION.focus };
}

export class Showroom {
  world: ShooterWorld;
  blasts: Blast[] = [];
  private pilot: Controller | null = null;
  private readonly clock = new TickClock();
  private readonly stages: ShooterContent;

  constructor(
    content: ContentReader,
    private readonly exhibit: Exhibit,
  ) {
    this.stages = loadShooter(stageLevel([content(STAGE)], content).files, exhibit.difficulty, content);
    this.world = this.begin();
  }

  /** The gun being previewed, if any. */
  get gun(): Gun | null {
    return this.exhibit.shows === 'guns' ? gunAt(this.world.tick) : null;
  }

  advance(seconds: number): void {
    for (let ticks = this.clock.ticksFor(seconds); ticks > 0; ticks--) {
      this.step(this.world);
      if (this.world.tick >= LENGTH) this.world = this.begin();
    }
    this.blasts = this.blasts.filter((blast) => (blast.spent += seconds / BLAST_SECONDS) < 1);
  }

  private begin(): ShooterWorld {
    const { shows, difficulty, ship } = this.exhibit;
    const setup = { ...DEFAULT_SETUP, difficulty, ships: [ship] };
    if (shows === 'guns') return SHOOTER.create(this.stages, { ...setup, start: GUNS_START });
    const world = SHOOTER.create(this.stages, setup);
    this.pilot = SHOOTER.pilot(world, 'expert');
    while (world.tick < HEAD_START) this.step(world);
    return world;
  }

  private step(world: ShooterWorld): void {
    const input = this.pilot ? dodging(this.pilot) : firing(world.tick);
    SHOOTER.step(world, [{ ...input, assists: ASSIST['no-damage'] }]);
    for (const { type, x, y } of world.events.splice(0))
      if (type === 'kill' || type === 'blast' || type === 'shockwave') this.blasts.push({ x, y, spent: 0 });
  }
}

/** Runs the preview for the focused menu item. */
export class ShowroomPlayer {
  private open: { readonly key: string; readonly showroom: Showroom } | null = null;

  constructor(private readonly content: ContentReader) {}

  /** Restarts the preview whenever the exhibit changes. */
  showing(exhibit: Exhibit): Showroom {
    const key = JSON.stringify(exhibit);
    if (this.open?.key !== key) this.open = { key, showroom: new Showroom(this.content, exhibit) };
    return this.open.showroom;
  }

  advance(seconds: number): void {
    this.open?.showroom.advance(seconds);
  }
}
