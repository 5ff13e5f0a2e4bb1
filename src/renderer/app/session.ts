import { NO_INPUT } from '../../game/core/input.ts';
import type { Controller } from '../../game/core/mode.ts';
import { playOn, type Run } from '../../game/runner/run.ts';
import { REST } from '../../game/shooter/rules/run-of-stages.ts';
import { ACTION } from '../../game/shooter/rules/world.ts';
import type { SaveName } from '../../shared/vault.ts';
import { presentExile } from '../exile/presenter.tsx';
import { presentShooter } from '../shooter/presenter.tsx';
import { Autosave } from './autosave.ts';
import type { Equipment, Presenter } from './presenter.ts';
import { TickClock } from './tick-clock.ts';

/** Seconds between the end of a run and its results, for the last explosion to be seen. */
const CURTAIN_SECONDS = 2.1;
/** Ticks into the rest between two stages: the ships have flown off, and the picture has yet to fade. */
const TALLY_AT = Math.floor(REST * 0.7);

/** A run as the player meets it: paced by the clock, played from the devices, seen and heard. */
export class Session {
  readonly presenter: Presenter;
  readonly autosave: Autosave;
  private readonly clock = new TickClock();
  private secondsSinceEnd = 0;
  private talliedStage: number | null = null;

  /** A `script` plays in place of the player. A run with no `saveName` is not saved. */
  constructor(
    private readonly equipment: Equipment,
    readonly run: Run,
    readonly saveName: SaveName | null,
    private readonly script: Controller | null = null,
  ) {
    const { world } = run;
    this.autosave = new Autosave(world);
    this.presenter =
      world.mode === 'shooter' ? presentShooter(equipment, world) : presentExile(equipment, world);
  }

  get players(): number {
    const { world } = this.run;
    return world.mode === 'shooter' ? world.ships.length : 1;
  }

  get isOver(): boolean {
    return this.run.world.outcome !== 'playing';
  }

  get isReadyForResults(): boolean {
    return this.secondsSinceEnd > CURTAIN_SECONDS;
  }

  /** The world waits until `noteTallyShown`. A script is not kept waiting. */
  get isTallyDue(): boolean {
    const { world } = this.run;
    if (world.mode !== 'shooter' || this.script || this.isOver) return false;
    const { clearedAt, stage } = world.progress;
    return clearedAt !== null && world.tick - clearedAt >= TALLY_AT && this.talliedStage !== stage;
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
    this.run.step([NO_INPUT, { ...NO_INPUT, held: ACTION.join, slot }]);
  }

  useContinue(): void {
    this.run.step([{ ...NO_INPUT, held: ACTION.continue }]);
    this.secondsSinceEnd = 0;
  }

  private play(seconds: number): void {
    const { devices, preferences } = this.equipment;
    for (let ticks = this.clock.ticksFor(seconds); ticks > 0 && !this.isOver && !this.isTallyDue; ticks--) {
      for (const { buttons } of devices.sources) buttons.nextTick();
      const inputs = this.presenter.readInputs();
      this.presenter.beforeTick();
      if (!inputs) continue;
      // Until a device is touched nothing is pressed, not even by an assist, so the run matches `farfall run`.
      const played = devices.latest
        ? inputs.map((input) => ({ ...input, assists: preferences.assists }))
        : [];
      this.run.step(this.script?.() ?? played);
    }
  }

  /** `elapsed` is in seconds, and 0 while paused. */
  advance(elapsed: number): void {
    const seconds = (elapsed * this.equipment.preferences.settings.gameSpeed) / 100;
    if (this.isOver) this.secondsSinceEnd += seconds;
    if (this.presenter.isReady()) this.play(seconds);
    this.presenter.takeEvents();
    this.presenter.scene.advance({ seconds, between: this.isOver ? 1 : this.clock.between });
  }

  skip(ticks: number): void {
    playOn(this.run, this.script ?? (() => []), ticks);
    this.presenter.beforeTick();
  }
}
