import { NO_INPUT, type Input } from '../../game/core/input.ts';
import type { Controller, PilotName } from '../../game/core/mode.ts';
import { TICK, toTicks } from '../../game/core/time.ts';
import { Reel } from '../../game/runner/replay/reel.ts';
import { playOn, type Run } from '../../game/runner/run.ts';
import { ACTION } from '../../game/shooter/rules/world.ts';
import type { SaveName } from '../../shared/vault.ts';
import { presentExile } from '../exile/presenter.tsx';
import { hasFlownOff } from '../shooter/departure.ts';
import { presentShooter } from '../shooter/presenter.tsx';
import { Autosave } from './stores/autosave.ts';
import { CountIn } from './count-in.ts';
import type { Equipment, Presenter } from './presenter.ts';
import { TickClock } from './tick-clock.ts';
import { Viewing } from './viewing.ts';

/** Seconds between the end of a run and its results, for the last explosion to be seen. */
const CURTAIN_SECONDS = 2.1;
/** Ticks that are undone for each tick that the button is held. */
const REWIND_SPEED = 2;
/** A run that is left sooner than this is not worth a replay. */
const SHORTEST_REPLAY = toTicks(5);

/** A run as the player meets it: paced by the clock, played from the devices or a replay, seen and heard. */
export class Session {
  readonly presenter: Presenter;
  readonly autosave: Autosave;
  /** While a replay is being watched. */
  viewing: Viewing | null;
  /** A run of the shooter that enters no score table can be rewound. */
  readonly rewinder: Reel | null;
  isRewinding = false;
  /** After a jump in time the world stands still, until the player has found the ship and touched a control. */
  isWaitingForPlayer = false;
  readonly countIn = new CountIn();
  private readonly clock = new TickClock();
  private secondsSinceEnd = 0;
  private ticksPlayed = 0;
  private talliedStage: number | null = null;

  /** A `script` plays in place of the player. A run with no `saveName` is not saved. */
  constructor(
    private readonly equipment: Equipment,
    readonly run: Run,
    readonly saveName: SaveName | null,
    private script: Controller | null = null,
  ) {
    const { world, tape, replay } = run;
    this.viewing = replay && new Viewing(replay, () => this.takeOver());
    const canRewind = world.mode === 'shooter' && tape && saveName === null && !script;
    this.rewinder = replay?.reel ?? (canRewind ? new Reel(world, tape) : null);
    this.autosave = new Autosave(world);
    this.presenter =
      world.mode === 'shooter' ? presentShooter(equipment, world) : presentExile(equipment, world);
  }

  get players(): number {
    const { world } = this.run;
    return world.mode === 'shooter' && !this.viewing ? world.ships.length : 1;
  }

  get isOver(): boolean {
    return !this.viewing && this.run.world.outcome !== 'playing';
  }

  get isHeldStill(): boolean {
    return this.isWaitingForPlayer || this.countIn.left > 0;
  }

  get isReadyForResults(): boolean {
    return this.secondsSinceEnd > CURTAIN_SECONDS;
  }

  get deservesReplay(): boolean {
    const { tape, notes } = this.run;
    const isWorthIt = this.ticksPlayed >= SHORTEST_REPLAY || this.isOver || notes.replay !== null;
    return tape !== null && !this.script && !this.viewing && isWorthIt;
  }

  /** The world waits until `noteTallyShown`. A script is not kept waiting. */
  get isTallyDue(): boolean {
    const { world } = this.run;
    if (world.mode !== 'shooter' || this.script || this.viewing || this.isOver) return false;
    return hasFlownOff(world) && this.talliedStage !== world.progress.stage;
  }

  /** Nobody need be counted in to watch, or before any device has been touched. */
  noteResumed(): void {
    const isFlownByHand = !this.viewing && !this.script && this.equipment.devices.latest !== null;
    if (isFlownByHand) this.countIn.start(this.run.world);
  }

  noteTallyShown(): void {
    const { world } = this.run;
    if (world.mode === 'shooter') this.talliedStage = world.progress.stage;
  }

  /** A menu's choice reaches the rules as one tick of input, like anything else that a player does. */
  join(ship: string): void {
    const { world } = this.run;
    if (world.mode !== 'shooter') return;
    const slot = Object.keys(world.content.ships).indexOf(ship) + 1;
    this.step([NO_INPUT, { ...NO_INPUT, held: ACTION.join, slot }]);
  }

  useContinue(): void {
    this.step([{ ...NO_INPUT, held: ACTION.continue }]);
    this.secondsSinceEnd = 0;
  }

  rewind(ticks: number): void {
    this.rewinder?.rewind(ticks);
    this.secondsSinceEnd = 0;
  }

  /** What followed in the replay is dropped from this run, and stays in its file. */
  takeOver(): void {
    this.run.tape?.takeOverAt(this.run.world.tick);
    this.viewing = null;
    this.isWaitingForPlayer = true;
    for (const { buttons } of this.equipment.devices.sources) buttons.ignoreHeld();
  }

  /** Null hands it back to the player. */
  handTo(pilot: PilotName | null): void {
    this.script = pilot && this.run.pilot(pilot);
  }

  private step(inputs: readonly Input[]): void {
    this.run.step(inputs);
    this.rewinder?.notePlayed();
    this.ticksPlayed++;
  }

  private playTick(): void {
    const { devices, preferences } = this.equipment;
    for (const { buttons } of devices.sources) buttons.nextTick();
    const inputs = this.presenter.readInputs();
    this.presenter.beforeTick();
    this.isRewinding = this.rewinder !== null && this.presenter.wantsRewind;
    if (this.isRewinding) return this.rewind(REWIND_SPEED);
    this.isWaitingForPlayer &&= !this.presenter.isTouched;
    this.countIn.advance(TICK, this.presenter.isTouched);
    if (!inputs || this.isOver || this.isHeldStill) return;
    // Until a device is touched nothing is pressed, not even by an assist, so the run matches `farfall run`.
    const played = devices.latest ? inputs.map((input) => ({ ...input, assists: preferences.assists })) : [];
    this.step(this.script?.() ?? played);
  }

  /** How fast its time passes beside the clock's. */
  private get speed(): number {
    const { viewing } = this;
    if (!viewing) return this.equipment.preferences.settings.gameSpeed / 100;
    return viewing.isPaused ? 0 : viewing.speed;
  }

  /** `elapsed` is in seconds, and 0 while paused. */
  advance(elapsed: number): void {
    const { viewing, presenter, clock } = this;
    const seconds = elapsed * this.speed;
    viewing?.advance(this.equipment.devices, elapsed);
    if (this.isOver) this.secondsSinceEnd += seconds;
    for (
      let ticks = presenter.isReady() ? clock.ticksFor(seconds) : 0;
      ticks > 0 && !this.isTallyDue;
      ticks--
    ) {
      if (!viewing) this.playTick();
      else if (!viewing.replay.isOver) viewing.replay.step();
    }
    presenter.takeEvents();
    const isStill =
      this.isOver || this.isRewinding || this.isHeldStill || viewing?.isPaused || viewing?.replay.isOver;
    presenter.scene.advance({ seconds, between: isStill ? 1 : clock.between });
  }

  skip(ticks: number): void {
    const { viewing, run } = this;
    if (viewing) viewing.replay.reel.seek(run.world.tick + ticks);
    else playOn(run, this.script ?? (() => []), ticks, () => this.rewinder?.notePlayed());
    this.presenter.beforeTick();
  }
}
