import { fileError } from '../../files/problems.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';
import { claimOf, type Claim } from './claim.ts';
import { Seeker } from './seeker.ts';
import { CHECK_INTERVAL, type Tape } from './tape.ts';

/** Plays back a recorded run, and verifies it against its file's checksums and claimed result. */
export class Replay {
  readonly seeker: Seeker;

  constructor(
    private readonly file: string,
    private readonly claim: Claim,
    readonly world: ShooterWorld,
    readonly tape: Tape,
  ) {
    this.seeker = new Seeker(world, tape);
    if (world.tick !== tape.firstTick) throw this.desyncError();
    if (this.isOver) this.verifyClaim();
  }

  get isOver(): boolean {
    return this.world.tick >= this.tape.lastTick;
  }

  /** Throws a FileError on a desync, or if the final result differs from the claim. */
  step(): void {
    const { world, tape } = this;
    const before = world.tick;
    this.seeker.forward();
    if (world.tick === before || !tape.agreesWith(world)) throw this.desyncError();
    if (this.isOver) this.verifyClaim();
  }

  /**
   * Simulates to the end and seeks back, so that keyframes make any later seek fast. Returns each stage's first tick.
   */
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
    this.seeker.seek(start);
    return stageStarts;
  }

  private desyncError(): Error {
    const { tick } = this.world;
    const { firstTick } = this.tape;
    const lastGoodTick = Math.max(firstTick, tick - 1 - ((tick - 1 - firstTick) % CHECK_INTERVAL));
    return fileError(
      this.file,
      null,
      `this replay has drifted by tick ${tick}, and was last true at tick ${lastGoodTick}; it has been altered, or the game has a fault`,
    );
  }

  private verifyClaim(): void {
    const { claim } = this;
    const actual = claimOf(this.world, this.tape);
    if (actual.tick === claim.tick && actual.digest !== claim.digest) throw this.desyncError();
    const field = (Object.keys(actual) as (keyof Claim)[]).find((name) => actual[name] !== claim[name]);
    if (field === undefined) return;
    const cause = `it gives its ${field} as ${claim[field]}, but playing it gives ${actual[field]}`;
    throw fileError(this.file, null, `this replay has been altered: ${cause}`);
  }
}
