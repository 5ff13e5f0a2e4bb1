import type { ComponentChild } from 'preact';
import { NO_INPUT, type Input } from '../../game/core/input.ts';
import type { Controller } from '../../game/core/mode.ts';
import { TICK, toTicks } from '../../game/core/time.ts';
import type { Claim } from '../profile/saves.ts';
import { Seeker } from '../../game/runner/replay/seeker.ts';
import type { Run } from '../../game/runner/run.ts';
import type { Fitting } from '../../game/shooter/rules/tow/rig.ts';
import {
  ACTION,
  kindOf,
  stageOf,
  type ReadonlyWorld,
  type ShooterWorld,
} from '../../game/shooter/rules/world.ts';
import { replayName } from '../../shared/replay-store.ts';
import type { Press } from '../input/devices.ts';
import type { Milestones } from '../play/autosave.ts';
import type { Services } from '../play/services.ts';
import { Session } from '../play/session.ts';
import type { Menu } from '../ui/menu.ts';
import { catalogueOf } from './catalogue.ts';
import { ShooterControls } from './controls.ts';
import { CountIn } from './count-in.ts';
import { hasFlownOff } from './departure.ts';
import { enterScore, isWholeRun, scoreToBeat } from './goals.ts';
import { hasHangar, hasTimeToChoose } from './hangar/stock.ts';
import { TestRange } from './hangar/test-range.ts';
import { ShooterHud } from './hud.tsx';
import { showEndOfRun } from './screens/end-of-run.tsx';
import { replayPauseScreen, shooterPauseScreen } from './screens/pause.tsx';
import { restScreen, returnToHangar } from './screens/rest.ts';
import { seatsScreen } from './screens/seats.tsx';
import { SessionOverlay } from './screens/transport.tsx';
import { ShooterView } from './shooter-view.ts';
import { unlocksOf } from './unlocks.ts';
import { ReplayViewer } from './replay-viewer.ts';

/** Ticks rewound for each tick that the button is held. */
const REWIND_SPEED = 2;
/** No replay is stored for a run abandoned sooner than this. */
const SHORTEST_REPLAY = toTicks(5);

export class ShooterSession extends Session {
  /** The run's view or the test range's. Each unloads the other's art, so only one exists at a time. */
  scene: ShooterView;
  /** Set while a replay is being watched. */
  viewer: ReplayViewer | null;
  /** Set for unscored runs, which can be rewound. */
  readonly rewinder: Seeker | null;
  isRewinding = false;
  /** After a jump in time, the simulation is frozen until the player gives some input. */
  isWaitingForPlayer = false;
  readonly countIn = new CountIn();
  private readonly controls: ShooterControls;
  /** Set while a fitting is being tried. The run stands still meanwhile. */
  private range: TestRange | null = null;
  private ticksPlayed = 0;
  private talliedStage: number | null = null;
  /** The tick at which the replay was last stored. */
  private replayStoredAt: number | null = null;

  constructor(
    services: Services,
    run: Run,
    private readonly state: ShooterWorld,
    claim: Claim | null,
    script: Controller | null,
  ) {
    super(services, run, claim, script);
    const { tape, replay, notes } = run;
    this.scene = new ShooterView(services, services.audio, state);
    this.controls = new ShooterControls(services);
    this.viewer = replay && new ReplayViewer(replay, () => this.takeOver());
    const canRewind = tape && (claim === null || tape.isPractice) && !script;
    this.rewinder = replay?.seeker ?? (canRewind ? new Seeker(state, tape) : null);
    if (replay) this.secondsSinceEnd = 0;
    // The save holds the replay's name, so that a run has one replay and one score however often it is resumed.
    if (claim) notes.replay ??= replayName(new Date());
  }

  get world(): ReadonlyWorld {
    return this.state;
  }

  takeSeats(): void {
    this.services.seating.seat(this.players);
  }

  private get players(): number {
    return this.viewer ? 1 : this.world.ships.length;
  }

  get milestones(): Milestones {
    return { tick: this.world.tick, place: this.world.progress.stage };
  }

  get workload(): string {
    const { enemyBullets, shipBullets, enemies } = this.world;
    return `${enemyBullets.count + shipBullets.count} bullets, ${enemies.length} enemies`;
  }

  get music(): string | null {
    const { world } = this.range ?? this;
    const bossTrack = world.enemies
      .map((enemy) => kindOf(world, enemy).music)
      .find((track) => track !== null);
    return world.progress.clearedAt === null ? (bossTrack ?? stageOf(world).music) : null;
  }

  override get isOver(): boolean {
    return !this.viewer && super.isOver;
  }

  override get hasProgress(): boolean {
    return !this.viewer && super.hasProgress;
  }

  /** Whether the score goes in the high-score table. */
  get isScored(): boolean {
    return isWholeRun(this.world) && this.claim !== null && !this.run.tape?.isPractice;
  }

  get isFrozen(): boolean {
    return this.isWaitingForPlayer || this.countIn.left > 0;
  }

  /** The simulation waits until the tally screen has been shown, except in a scripted run. */
  private get isTallyDue(): boolean {
    if (this.script || this.viewer || this.isOver) return false;
    const { world } = this;
    return hasFlownOff(world) && hasTimeToChoose(world) && this.talliedStage !== world.progress.stage;
  }

  isReady(): boolean {
    return this.scene.isReady;
  }

  advance(elapsed: number): void {
    const { viewer, scene, world } = this;
    const { devices, preferences, book, content } = this.services;
    const seconds = elapsed * (viewer ? viewer.rate : preferences.gameSpeed);
    if (this.range) return this.range.advance(seconds);
    viewer?.advance(devices, elapsed);
    for (let ticks = this.ticksFor(seconds); ticks > 0 && !this.isTallyDue; ticks--) {
      if (!viewer) this.playTick();
      else if (!viewer.replay.isOver) viewer.replay.step();
    }
    for (const event of this.state.events.splice(0)) scene.react(event);
    const isStill =
      this.isOver || this.isRewinding || this.isFrozen || viewer?.isPaused || viewer?.replay.isOver;
    scene.advance({ seconds, between: isStill ? 1 : this.clock.between });
    if (!this.run.replay && (this.claim ?? this.run.setup.start))
      book.unlock(unlocksOf(world, catalogueOf(content).stages));
  }

  override skip(ticks: number): void {
    const { stage } = this.world.progress;
    if (this.viewer) this.viewer.replay.seeker.seek(this.world.tick + ticks);
    else super.skip(ticks, () => this.rewinder?.notePlayed());
    // The tally and the hangar are about the stage that has been left behind.
    if (this.talliedStage === stage && this.world.progress.stage !== stage) this.services.runs.resume();
  }

  hud(): ComponentChild {
    const { services, range, scene } = this;
    const common = { deps: services, popups: scene.popups.shown };
    if (range) return <ShooterHud {...common} world={range.world} trial={range.fitting} />;
    const toBeat = this.isScored ? scoreToBeat(this.world, this.services.book.records, this.run.setup) : 0;
    return (
      <>
        <ShooterHud {...common} world={this.world} toBeat={toBeat} contest={this.run.setup.contest} />
        <SessionOverlay session={this} />
      </>
    );
  }

  pauseScreen(): Menu {
    return (this.viewer ? replayPauseScreen : shooterPauseScreen)(this.services, this);
  }

  openDueScreen(): void {
    const { services, world } = this;
    if (this.range?.isOver) {
      this.endTrial(this.range);
    } else if (this.isReadyForResults) {
      showEndOfRun(services, this);
      services.audio.play(world.outcome === 'won' ? 'victory' : 'defeat');
    } else if (this.isTallyDue) {
      this.talliedStage = world.progress.stage;
      services.menus.open(() => restScreen(services, this));
    }
  }

  onPress({ button }: Press): void {
    this.viewer?.onPress(button);
  }

  override takesPause(): boolean {
    const { range } = this;
    if (range) this.endTrial(range);
    return range !== null;
  }

  /** No countdown for a replay or a script, or before any device has been used. */
  onResume(): void {
    if (!this.viewer && !this.script && this.services.devices.latest) this.countIn.start(this.world);
  }

  /** A loaded game starts in its hangar, or else paused, since bullets may already be in flight. */
  override onLoad(pause: () => void): void {
    if (this.isTallyDue && hasHangar(this.world)) {
      this.talliedStage = this.world.progress.stage;
      returnToHangar(this.services, this);
    } else pause();
    if (this.players > 1) this.services.menus.open(() => seatsScreen(this.services, this.world));
  }

  /** Stores the replay and, once the run is over, the score. */
  override async storeResults(): Promise<void> {
    const { world, run, services } = this;
    if (this.isOver && this.isScored) enterScore(services.book, world, run);
    const isLong = (this.claim ? world.tick : this.ticksPlayed) >= SHORTEST_REPLAY;
    const isWorthIt = isLong || world.outcome !== 'playing' || (this.isScored && world.score > 0);
    if (this.script || this.viewer || !isWorthIt || this.replayStoredAt === world.tick) return;
    this.replayStoredAt = world.tick;
    if (!(await services.replays.keep(run))) this.replayStoredAt = null;
  }

  /** Menu choices reach the rules as one tick of input, like every other player action. */
  join(ship: string): void {
    const slot = Object.keys(this.world.content.ships).indexOf(ship) + 1;
    this.step([NO_INPUT, { ...NO_INPUT, held: ACTION.join, slot }]);
  }

  buy(fitting: Fitting): void {
    this.step([{ ...NO_INPUT, held: ACTION.buy, slot: this.world.content.fittings.indexOf(fitting) + 1 }]);
  }

  tryOut(fitting: Fitting): void {
    this.range = new TestRange(this.services, this.world, this.run.setup, fitting);
    this.show(this.range.scene);
    this.services.runs.resume();
  }

  useContinue(): void {
    this.step([{ ...NO_INPUT, held: ACTION.continue }]);
    this.secondsSinceEnd = 0;
  }

  rewind(ticks: number): void {
    this.rewinder?.rewind(ticks);
    this.secondsSinceEnd = 0;
  }

  /** Gives the player control. The rest of the replay is dropped from this run, but its file is unchanged. */
  takeOver(): void {
    this.run.tape?.takeOverAt(this.world.tick);
    this.viewer = null;
    this.isWaitingForPlayer = true;
    this.services.devices.ignoreHeld();
  }

  private endTrial({ fitting }: TestRange): void {
    const { services } = this;
    this.range = null;
    this.show(new ShooterView(services, services.audio, this.world));
    services.audio.stopEffects();
    returnToHangar(services, this, fitting);
  }

  private show(scene: ShooterView): void {
    this.scene.destroy();
    this.scene = scene;
  }

  private step(inputs: readonly Input[]): void {
    this.run.step(inputs);
    this.rewinder?.notePlayed();
    this.ticksPlayed++;
  }

  private playTick(): void {
    const { controls } = this;
    this.services.devices.nextTick();
    const pressed = controls.read(this.players);
    this.isRewinding = this.rewinder !== null && controls.wantsRewind;
    if (this.isRewinding) return this.rewind(REWIND_SPEED);
    this.isWaitingForPlayer &&= !controls.isTouched;
    this.countIn.advance(TICK, controls.isTouched);
    if (!this.isOver && !this.isFrozen) this.step(this.inputsFor(pressed));
  }
}
