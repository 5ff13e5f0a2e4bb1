import { render } from 'preact';
import { DEFAULT_SETUP, type Setup } from '../../game/core/mode.ts';
import { TICK } from '../../game/core/time.ts';
import { FileError } from '../../game/files/problems.ts';
import { playBack, readInputs } from '../../game/runner/inputs-file.ts';
import { startRun } from '../../game/runner/levels.ts';
import { openTarget } from '../../game/runner/open.ts';
import type { Run } from '../../game/runner/run.ts';
import { readSave } from '../../game/runner/save-file.ts';
import type { Launch } from '../../shared/launch.ts';
import type { SaveName } from '../../shared/vault.ts';
import type { Audio } from '../audio/audio.ts';
import type { Scene, Studio } from '../graphics/scene.ts';
import { MENU_BINDINGS } from '../input/bindings.ts';
import { Devices, type Device, type DeviceListener } from '../input/devices.ts';
import { MashGuard } from '../input/mash-guard.ts';
import type { Platform } from '../platform/platform.ts';
import type { Flow } from '../screens/flow.ts';
import { MenuStack } from '../screens/menu-stack.ts';
import { MenuView } from '../screens/menu-view.tsx';
import type { Screen } from '../screens/menu.ts';
import { pauseScreen } from '../screens/pause.tsx';
import { resultsScreen } from '../screens/results.tsx';
import { titleScreen } from '../screens/title.tsx';
import { troubleScreen } from '../screens/trouble.tsx';
import { TitleView } from '../title/title-view.ts';
import type { Page } from './page.ts';
import type { Preferences } from './preferences.ts';
import type { Equipment } from './presenter.ts';
import type { Saves } from './saves.ts';
import { Session } from './session.ts';
import { MOST_TICKS_A_FRAME } from './tick-clock.ts';

/** The flow between the title, play and the menus over it. */
export class Game implements Flow, DeviceListener {
  session: Session | null = null;
  readonly quit: (() => void) | null;
  private readonly equipment: Equipment;
  private readonly menus: MenuStack;
  private readonly title: Scene;
  private readonly mashGuard = new MashGuard();

  constructor(
    studio: Studio,
    private readonly audio: Audio,
    private readonly platform: Platform,
    readonly preferences: Preferences,
    readonly saves: Saves,
    private readonly page: Page,
  ) {
    this.equipment = { ...studio, audio, devices: new Devices(this) };
    this.menus = new MenuStack(audio);
    this.title = new TitleView(studio);
    platform.onClosing(() => void this.save().then(() => platform.readyToClose()));
    const { quit } = platform;
    this.quit = quit && ((): void => void quit());
  }

  get device(): Device {
    return this.equipment.devices.lastUsed;
  }

  launch({ target, inputs, error }: Launch): void {
    if (error !== undefined) this.showTrouble(error);
    else if (target === null) this.showTitle();
    else this.begin(() => openTarget(target, DEFAULT_SETUP, this.equipment.content), null, inputs);
  }

  play(target: string, saveName: SaveName | null, choices: Partial<Setup> = {}): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.begin(
      () => openTarget(target, { ...DEFAULT_SETUP, seed, ...choices }, this.equipment.content),
      saveName,
    );
  }

  load(name: SaveName): void {
    const text = this.saves.slot(name).save?.text ?? '';
    this.begin(() => readSave({ name, text }, this.equipment.content), name);
  }

  restart(): void {
    if (!this.session) return;
    const { run, saveName } = this.session;
    this.begin(() => startRun(run.level, run.setup, this.equipment.content), saveName);
  }

  async save(): Promise<boolean> {
    const { session } = this;
    if (!session?.saveName || session.isOver) return false;
    session.autosave.noteSaved();
    session.presenter.scene.draw();
    return this.saves.keep(session.saveName, session.run, this.equipment.display.thumbnail());
  }

  async saveAndQuit(): Promise<void> {
    const isSaved = await this.save();
    // The player may have gone back to play while the disk was busy.
    if (isSaved && this.menus.top) this.showTitle();
  }

  private begin(makeRun: () => Run, saveName: SaveName | null, inputs?: string): void {
    this.leave();
    try {
      const run = makeRun();
      const script =
        inputs === undefined
          ? null
          : playBack(readInputs({ name: 'inputs', text: inputs }, run.controls), run.world);
      this.session = new Session(this.equipment, run, saveName, script);
      this.resume();
    } catch (error) {
      this.showTrouble(error);
    }
  }

  /** A finished campaign keeps its last save. Any other run is over for good. */
  private showResults({ run, saveName }: Session): void {
    if (saveName && !run.level.isCampaign) void this.saves.keep(saveName, null);
    this.open(() => resultsScreen(this, run));
    this.audio.play(run.world.outcome === 'won' ? 'victory' : 'defeat');
  }

  private leave(): void {
    this.session?.presenter.scene.destroy();
    this.session = null;
    this.saves.status = null;
    this.menus.clear();
    this.audio.hush();
  }

  showTitle(): void {
    this.leave();
    this.open(() => titleScreen(this));
  }

  showTrouble(error: unknown): void {
    if (error instanceof Error && !(error instanceof FileError)) console.error(error);
    this.leave();
    this.open(() => troubleScreen(error, () => this.showTitle()));
  }

  open(screen: Screen): void {
    this.menus.push(screen);
    void this.platform.setPlaying(false);
  }

  close(): void {
    this.menus.pop();
  }

  resume(): void {
    this.menus.clear();
    this.equipment.devices.buttons.ignoreHeld();
    void this.platform.setPlaying(true);
  }

  /** A run that has ended goes to its results, and can no longer be paused. */
  private pause(isPadLost = false): void {
    const { session } = this;
    if (!session || session.isOver || this.menus.top) return;
    this.audio.hush();
    this.saves.status = null;
    this.open(() => pauseScreen(this, session, isPadLost));
  }

  onLoss(what: 'focus' | 'pad'): void {
    this.pause(what === 'pad');
  }

  onPress(button: string): void {
    const is = (buttons: readonly string[]): boolean => buttons.includes(button);
    const { top } = this.menus;
    this.audio.unlock();
    if (this.mashGuard.swallows(top?.name === 'results')) return;
    if (is(MENU_BINDINGS.fullscreen)) this.preferences.toggleFullscreen();
    else if (is(MENU_BINDINGS.debug)) this.session?.presenter.toggleDebug();
    else if (is(MENU_BINDINGS.pause) && top?.name === 'paused') this.resume();
    else if (top) this.menus.onPress(button);
    else if (is(MENU_BINDINGS.pause)) this.pause();
  }

  pollPads(): void {
    this.equipment.devices.poll();
  }

  /** Lets time pass: reads the devices, plays the ticks that are due, and moves what the views animate. */
  advance(elapsed: number): void {
    const seconds = Math.min(elapsed, MOST_TICKS_A_FRAME * TICK);
    const { audio, menus } = this;
    this.mashGuard.advance(seconds);
    this.pollPads();
    menus.advance(this.equipment.devices, seconds);
    const { session } = this;
    const isPaused = session !== null && !session.isOver && menus.top !== null;
    if (session) session.advance(isPaused ? 0 : seconds);
    else this.title.advance({ seconds, between: 1 });
    if (session?.isReadyForResults && !menus.top) this.showResults(session);
    if (session?.autosave.isDue) void this.save();
    audio.apply(this.preferences.settings);
    audio.playMusic(session?.isOver ? null : (session?.presenter.music() ?? 'title'));
    // The music plays in the options, so that its volume can be set by ear.
    audio.music.setPaused(isPaused && menus.top?.name !== 'options');
    audio.music.advance(seconds);
  }

  draw(): void {
    const { session, menus, page } = this;
    const menu = menus.top;
    this.equipment.display.fit();
    (session?.presenter.scene ?? this.title).draw();
    const { status } = this.saves;
    const hud = (
      <>
        {session?.presenter.hud()}
        {status?.hasFailed && (
          <div class="message warning" role="alert">
            {status.text}
          </div>
        )}
      </>
    );
    render(menu ? null : hud, page.hud);
    render(
      menu && <MenuView menu={menu} selected={menus.selected} device={this.device} handlers={menus} />,
      page.menus,
    );
    page.describe({
      screen: menu?.name ?? 'playing',
      device: this.device,
      mode: session?.run.world.mode ?? 'none',
    });
  }
}
