import type { ComponentChild } from 'preact';
import type { Input } from '../../game/core/input.ts';
import type { Controller, PilotName, Setup } from '../../game/core/mode.ts';
import { playOn, type Run } from '../../game/runner/run.ts';
import type { Scene } from '../graphics/scene.ts';
import type { Press, Source } from '../input/devices.ts';
import type { Claim } from '../profile/saves.ts';
import type { Menu } from '../ui/menu.ts';
import type { Milestones } from './autosave.ts';
import type { Services } from './services.ts';
import { TickClock } from './tick-clock.ts';

/** Seconds between the end of a run and its results screen, so that the last explosion is seen. */
const RESULTS_DELAY = 2.1;

/** Connects a run to real time, input devices, graphics and sound. Each mode extends this. */
export abstract class Session {
  abstract readonly scene: Scene;
  /** The run has ended permanently: its score is recorded, and its slot is free. */
  isFinished = false;
  protected readonly clock = new TickClock();
  protected secondsSinceEnd: number;

  /** A `script` plays in place of the player. A run with no `claim` on a slot is not saved. */
  constructor(
    protected readonly services: Services,
    readonly run: Run,
    public claim: Claim | null,
    protected script: Controller | null = null,
  ) {
    // A run that was saved at its end has no last explosion to show.
    this.secondsSinceEnd = run.world.outcome === 'playing' ? 0 : Infinity;
  }

  abstract get milestones(): Milestones;
  /** For the frame meter: how much is being simulated. */
  abstract get workload(): string;
  abstract get music(): string | null;
  /** Whether the art has loaded. The simulation does not advance until it has. */
  abstract isReady(): boolean;
  /** `elapsed` is in seconds, and is 0 while paused. */
  abstract advance(elapsed: number): void;
  abstract hud(): ComponentChild;
  abstract pauseScreen(): Menu;
  /** Called on each frame with no menu open, to open any screen that is due, such as the results. */
  abstract openDueScreen(): void;
  /** Receives each press that no menu consumed. Gameplay controls are polled by each tick instead. */
  abstract onPress(press: Press): void;
  /** Called on each frame of play, to give the players their devices. */
  abstract takeSeats(): void;
  /** Called when play begins, and when it resumes after a menu. */
  abstract onResume(): void;

  /** Called when the run was loaded from a save. */
  onLoad?(pause: () => void): void;
  /** Called before the pause menu opens. Returns true if it has opened another screen in its place. */
  takesPause?(): boolean;
  /** Stores what is kept separately from the save, such as the score and the replay. */
  storeResults?(): Promise<void>;
  toggleDebug?(): void;
  /** Seats a second player, who joins with this device. */
  admit?(source: Source): void;

  /** Whether a second player could join now. */
  get hasFreeSeat(): boolean {
    return false;
  }

  get setupForRestart(): Setup {
    return this.run.setup;
  }

  get tick(): number {
    return this.run.world.tick;
  }

  get isOver(): boolean {
    return this.isFinished || this.run.world.outcome !== 'playing';
  }

  /** Whether the run is played for a score, so that restarting it ends it. */
  get isForScore(): boolean {
    return this.run.tape !== null;
  }

  /** Whether leaving without saving could lose anything. */
  get hasProgress(): boolean {
    return !this.isFinished;
  }

  /** Gives control to a bot pilot, or back to the player if null. */
  setPilot(pilot: PilotName | null): void {
    this.script = pilot && this.run.pilot(pilot);
  }

  /** Fast-forwards without drawing. */
  skip(ticks: number, afterTick?: () => void): void {
    playOn(this.run, this.script ?? (() => []), ticks, afterTick);
  }

  protected get isReadyForResults(): boolean {
    return this.secondsSinceEnd > RESULTS_DELAY;
  }

  /** Advances the clock, and returns how many ticks are due. */
  protected ticksFor(seconds: number): number {
    if (this.isOver) this.secondsSinceEnd += seconds;
    return this.isReady() ? this.clock.ticksFor(seconds) : 0;
  }

  /** The inputs passed to the rules for one tick, given what the players are pressing. */
  protected inputsFor(pressed: readonly Input[]): readonly Input[] {
    const { devices, preferences } = this.services;
    if (this.script) return this.script();
    // Send no input, not even assists, until a device is used, so that the run matches `farfall run`.
    if (!devices.latest) return [];
    // The shooter's two ships share one score, and so one set of assists.
    return pressed.map((input, player) => ({
      ...input,
      assists: preferences.assistsOf(this.run.tape ? 0 : player),
    }));
  }
}
