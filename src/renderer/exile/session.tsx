import type { ComponentChild } from 'preact';
import type { Controller } from '../../game/core/mode.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import { explorersOf, type ExileWorld } from '../../game/exile/rules/world.ts';
import type { Claim } from '../profile/saves.ts';
import type { Run } from '../../game/runner/run.ts';
import { isBound } from '../input/bindings.ts';
import type { Milestones } from '../play/autosave.ts';
import type { Services } from '../play/services.ts';
import { Session } from '../play/session.ts';
import type { Menu } from '../ui/menu.ts';
import { ExileControls } from './controls.ts';
import { ExileView } from './exile-view.ts';
import { milestonesOf } from './hud/goals.ts';
import { ExileHud } from './hud/hud.tsx';
import { mapScreen } from './screens/map.tsx';
import { cavePauseScreen } from './screens/pause.ts';
import { showResults } from './screens/results.tsx';
import { Soundtrack } from './sound/soundtrack.ts';

const ART_BUNDLE = 'cave';

export class CaveSession extends Session {
  readonly scene: ExileView;
  private readonly explorer: ReadonlyExplorer;
  private readonly controls: ExileControls;
  private readonly soundtrack: Soundtrack;

  constructor(
    services: Services,
    run: Run,
    private readonly world: ExileWorld,
    claim: Claim | null,
    script: Controller | null,
  ) {
    super(services, run, claim, script);
    [this.explorer] = explorersOf(world);
    this.scene = new ExileView(services, services.audio, world, this.explorer);
    this.controls = new ExileControls(services, world, this.explorer, this.scene);
    this.soundtrack = new Soundtrack(world);
  }

  get players(): number {
    return explorersOf(this.world).length;
  }

  get milestones(): Milestones {
    return milestonesOf(this.world);
  }

  get workload(): string {
    return `${this.world.things.length} things awake`;
  }

  get music(): string {
    return this.soundtrack.follow(this.explorer);
  }

  isReady(): boolean {
    const { art, display } = this.services;
    art.keepOnly([ART_BUNDLE]);
    display.upload(art.nextToUpload([ART_BUNDLE]));
    return art.request(ART_BUNDLE);
  }

  advance(elapsed: number): void {
    const { scene, services } = this;
    const seconds = elapsed * services.preferences.gameSpeed;
    for (let ticks = this.ticksFor(seconds); ticks > 0; ticks--) {
      services.devices.nextTick();
      const input = this.controls.read();
      scene.beforeTick();
      if (input && !this.isOver) this.run.step(this.inputsFor([input]));
    }
    for (const event of this.world.events.splice(0)) scene.react(event);
    scene.advance({ seconds, between: this.isOver ? 1 : this.clock.between });
  }

  override skip(ticks: number): void {
    super.skip(ticks);
    this.scene.beforeTick();
  }

  hud(): ComponentChild {
    const { art, devices } = this.services;
    return <ExileHud view={this.scene} wheel={this.controls.wheel} art={art} device={devices.lastUsed} />;
  }

  pauseScreen(): Menu {
    return cavePauseScreen(this.services, this, this.world, this.explorer);
  }

  openDueScreen(): void {
    if (!this.isReadyForResults) return;
    const { services, run } = this;
    showResults(services, this.world, run.level.isCampaign);
    if (run.level.isCampaign) services.audio.stopEffects();
    else services.audio.play('victory');
  }

  onPress(button: string): void {
    const { services, world } = this;
    if (world.outcome !== 'playing' || !isBound(services.preferences.settings, 'exile', 'map', button))
      return;
    services.audio.stopEffects();
    services.menus.open(
      mapScreen(services, world, this.explorer, this.run.notes, () => services.runs.resume()),
    );
  }

  /** Cancels any open wheel menu. */
  onResume(): void {
    this.controls.closeWheel();
  }

  override toggleDebug(): void {
    this.scene.picture.debug.container.visible = !this.scene.picture.debug.container.visible;
  }
}
