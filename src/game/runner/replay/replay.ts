import { stateOf } from '../../core/mode.ts';
import { clone } from '../../files/codec.ts';
import { fileError } from '../../files/problems.ts';
import { restoreWorld } from '../../shooter/rules/create.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';
import { claimOf, type Claim } from './claim.ts';
import { Seeker } from './seeker.ts';
import { CHECK_INTERVAL, type Tape } from './tape.ts';

/** Plays back a recorded run, and verifies it against its file's checksums and claimed result. */
export class Replay {
  readonly seeker: Seeker;
  /** The first tick of each stage that has been checked. */
  readonly stageStarts: number[];
  /** A copy of the world, which `check` plays ahead of the one that is watched. */
  private readonly lookahead: ShooterWorld;

  constructor(
    private readonly file: string,
    private readonly claim: Claim,
    readonly world: ShooterWorld,
    readonly tape: Tape,
  ) {
    this.seeker = new Seeker(world, tape);
    this.stageStarts = [world.tick];
    this.lookahead = restoreWorld(world.content, clone(stateOf(world)));
    if (world.tick !== tape.firstTick) throw this.desyncError(world);
    if (this.isOver) this.verifyClaim(world);
  }

  get isOver(): boolean {
    return this.world.tick >= this.tape.lastTick;
  }

  /** A seek to this tick, or to any before it, is fast. */
  get checkedTo(): number {
    return this.lookahead.tick;
  }

  /** Throws a FileError on a desync, or if the final result differs from the claim. */
  step(world = this.world): void {
    const { tape } = this;
    const before = world.tick;
    this.seeker.forward(world);
    if (world.tick === before || !tape.agreesWith(world)) throw this.desyncError(world);
    if (world.tick >= tape.lastTick) this.verifyClaim(world);
  }

  /** Verifies this many more ticks, or all that are left, without moving the world that is watched. */
  check(ticks = Infinity): void {
    const { lookahead, tape } = this;
    for (let left = ticks; left > 0 && lookahead.tick < tape.lastTick; left--) {
      const { stage } = lookahead.progress;
      this.step(lookahead);
      lookahead.events.length = 0;
      if (lookahead.progress.stage !== stage) this.stageStarts.push(lookahead.tick);
    }
  }

  private desyncError({ tick }: ShooterWorld): Error {
    const { firstTick } = this.tape;
    const lastGoodTick = Math.max(firstTick, tick - 1 - ((tick - 1 - firstTick) % CHECK_INTERVAL));
    return fileError(
      this.file,
      null,
      `this replay has drifted by tick ${tick}, and was last true at tick ${lastGoodTick}; it has been altered, or the game has a fault`,
    );
  }

  private verifyClaim(world: ShooterWorld): void {
    const { claim } = this;
    const actual = claimOf(world, this.tape);
    if (actual.tick === claim.tick && actual.digest !== claim.digest) throw this.desyncError(world);
    const field = (Object.keys(actual) as (keyof Claim)[]).find((name) => actual[name] !== claim[name]);
    if (field === undefined) return;
    const cause = `it gives its ${field} as ${claim[field]}, but playing it gives ${actual[field]}`;
    throw fileError(this.file, null, `this replay has been altered: ${cause}`);
  }
}
