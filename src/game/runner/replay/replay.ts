import { fileError } from '../../files/problems.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';
import { claimOf, type Claim } from './claim.ts';
import { Reel } from './reel.ts';
import { CHECKED_EVERY, type Tape } from './tape.ts';

/** A recorded run being played again, and held to what its file says of it. */
export class Replay {
  readonly reel: Reel;

  constructor(
    private readonly file: string,
    private readonly claim: Claim,
    readonly world: ShooterWorld,
    readonly tape: Tape,
  ) {
    this.reel = new Reel(world, tape);
    if (world.tick !== tape.firstTick) throw this.drift();
    if (this.isOver) this.confirm();
  }

  get isOver(): boolean {
    return this.world.tick >= this.tape.lastTick;
  }

  /** Throws a FileError if the world has drifted from the recording, or does not end as is claimed. */
  step(): void {
    const { world, tape } = this;
    const before = world.tick;
    this.reel.forward();
    if (world.tick === before || !tape.agreesWith(world)) throw this.drift();
    if (this.isOver) this.confirm();
  }

  /** Plays to the end unseen, and comes back. After this, any seek is quick. Returns the ticks at which stages begin. */
  check(): number[] {
    const { world } = this;
    const start = world.tick;
    const stageStarts = [start];
    while (!this.isOver) {
      const { stage } = world.progress;
      this.step();
      world.events.length = 0;
      if (world.progress.stage !== stage) stageStarts.push(world.tick);
    }
    this.reel.seek(start);
    return stageStarts;
  }

  private drift(): Error {
    const { tick } = this.world;
    const { firstTick } = this.tape;
    const lastSound = Math.max(firstTick, tick - 1 - ((tick - 1 - firstTick) % CHECKED_EVERY));
    return fileError(
      this.file,
      null,
      `this replay has drifted by tick ${tick}, and was last true at tick ${lastSound}; it has been altered, or the game has a fault`,
    );
  }

  private confirm(): void {
    const { claim } = this;
    const truth = claimOf(this.world, this.tape);
    if (truth.tick === claim.tick && truth.digest !== claim.digest) throw this.drift();
    const field = (Object.keys(truth) as (keyof Claim)[]).find((name) => truth[name] !== claim[name]);
    if (field === undefined) return;
    const cause = `it gives its ${field} as ${claim[field]}, but playing it gives ${truth[field]}`;
    throw fileError(this.file, null, `this replay has been altered: ${cause}`);
  }
}
