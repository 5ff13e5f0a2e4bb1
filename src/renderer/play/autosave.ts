import { toTicks } from '../../game/core/time.ts';

const INTERVAL = toTicks(60);
/** Delay after entering a place. A stage fades in from black, a poor thumbnail, and first frames are the busiest. */
const AFTER_ARRIVAL = toTicks(1);
/** The frame in which a puzzle is solved has enough to do. */
const AFTER_SOLVING = 3;

/** A run's progress. */
export interface Milestones {
  readonly tick: number;
  /** The id of the current region or stage. */
  readonly place: number;
  /** How many puzzles are solved, in a mode that has any, and other steps that must not be lost. */
  readonly solved?: number;
}

/** Decides when to autosave: every minute, after a puzzle, at the start, and on first entering a place. */
export class Autosave {
  private dueAt = 0;
  private solved = 0;
  private readonly visited: Set<number>;

  constructor(start: Milestones) {
    this.visited = new Set([start.place]);
    this.noteSaved(start);
    if (start.tick === 0) this.dueAt = AFTER_ARRIVAL;
  }

  /** Call it on every frame of play. */
  isDue({ tick, place, solved = 0 }: Milestones): boolean {
    if (!this.visited.has(place)) this.dueAt = tick + AFTER_ARRIVAL;
    this.visited.add(place);
    if (solved > this.solved) this.dueAt = Math.min(this.dueAt, tick + AFTER_SOLVING);
    return tick >= this.dueAt;
  }

  noteSaved({ tick, solved = 0 }: Milestones): void {
    this.dueAt = tick + INTERVAL;
    this.solved = solved;
  }
}
