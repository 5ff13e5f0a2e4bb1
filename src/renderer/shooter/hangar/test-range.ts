/** A short flight with a fitting on trial. It has a world of its own, and only reads the run's. */
import { ASSIST } from '../../../game/core/assists.ts';
import type { Setup } from '../../../game/core/mode.ts';
import { stageLevel } from '../../../game/runner/levels.ts';
import { loadShooter } from '../../../game/shooter/format/load-shooter.ts';
import { SHOOTER } from '../../../game/shooter/mode.ts';
import { START_SPOT } from '../../../game/shooter/rules/practice.ts';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import type { ReadonlyWorld, ShooterWorld } from '../../../game/shooter/rules/world.ts';
import type { Services } from '../../play/services.ts';
import { TickClock } from '../../play/tick-clock.ts';
import { ShooterControls } from '../controls.ts';
import { ShooterView } from '../shooter-view.ts';
import { fittedOf } from './stock.ts';

const STAGE = 'shooter/range.stage.yaml';

export class TestRange {
  readonly scene: ShooterView;
  private readonly state: ShooterWorld;
  private readonly controls: ShooterControls;
  private readonly clock = new TickClock();

  constructor(
    private readonly services: Services,
    docked: ReadonlyWorld,
    { seed, difficulty }: Setup,
    readonly fitting: Fitting,
  ) {
    const { content, audio } = services;
    const range = loadShooter(stageLevel([content(STAGE)], content).files, difficulty, content);
    this.state = SHOOTER.create(range, {
      seed,
      difficulty,
      ships: docked.ships.map(({ kind }) => kind),
      start: { spot: START_SPOT, power: docked.ships[0].power + 1 },
      fittings: [...fittedOf(docked), fitting].map(({ name }) => name),
    });
    this.scene = new ShooterView(services, audio, this.state);
    this.controls = new ShooterControls(services);
  }

  get world(): ReadonlyWorld {
    return this.state;
  }

  get isOver(): boolean {
    return this.state.outcome !== 'playing';
  }

  advance(seconds: number): void {
    const { state, scene, clock } = this;
    for (let ticks = scene.isReady ? clock.ticksFor(seconds) : 0; ticks > 0; ticks--) {
      this.services.devices.nextTick();
      const pressed = this.controls.read(state.ships.length);
      SHOOTER.step(
        state,
        pressed.map((input) => ({ ...input, assists: ASSIST['no-damage'] })),
      );
    }
    for (const event of state.events.splice(0)) scene.react(event);
    scene.advance({ seconds, between: clock.between });
  }
}
