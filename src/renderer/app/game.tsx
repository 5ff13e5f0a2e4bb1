import { render } from 'preact';
import { DEFAULT_SETUP, type Setup } from '../../game/core/mode.ts';
import { TICK } from '../../game/core/time.ts';
import { FileError } from '../../game/files/problems.ts';
import { playBack, readInputs } from '../../game/runner/inputs-file.ts';
import { startRun } from '../../game/runner/levels.ts';
import { openTarget } from '../../game/runner/open.ts';
import { reloaded } from '../../game/runner/reload.ts';
import type { Run } from '../../game/runner/run.ts';
import { readSave } from '../../game/runner/save-file.ts';
import type { Launch } from '../../shared/launch.ts';
import { replayName } from '../../shared/replay-shelf.ts';
import { RANGES } from '../../shared/settings.ts';
import type { SaveName } from '../../shared/vault.ts';
import type { Audio } from '../audio/audio.ts';
import type { Studio } from '../graphics/scene.ts';
import { bindingsOf } from '../input/bindings.ts';
import { isMenuButton } from '../input/buttons.ts';
import { Devices, type DeviceListener, type Press, type Source } from '../input/devices.ts';
import { MashGuard } from '../input/mash-guard.ts';
import { Prompts } from '../input/prompts.ts';
import { rumble } from '../input/rumble.ts';
import { Seating } from '../input/seating.ts';
import { onDrop } from '../platform/drops.ts';
import type { Platform } from '../platform/platform.ts';
import { mapScreen } from '../screens/exile/map.tsx';
import type { Flow } from '../screens/flow.ts';
import { MenuStack } from '../screens/menu-stack.ts';
import type { MenuItem, Screen } from '../screens/menu.ts';
import { padSetupScreen } from '../screens/options/pad.tsx';
import { pauseScreen } from '../screens/pause.tsx';
import { catalogueOf } from '../screens/shooter/catalogue.ts';
import { restScreen } from '../screens/shooter/tally.tsx';
import { showResults } from '../screens/results.tsx';
import { titleScreen } from '../screens/title.tsx';
import { troubleScreen } from '../screens/trouble.tsx';
import { TitleView } from '../title/title-view.ts';
import { Attract } from './attract.ts';
import { Interface } from './interface.tsx';
import { causeOf, type Notices } from './notices.ts';
import type { Page } from './page.ts';
import type { Preferences } from './preferences.ts';
import type { Equipment } from './presenter.ts';
import type { Profile } from './profile.ts';
import type { RecordBook } from './record-book.ts';
import type { Replays } from './replays.ts';
import type { Saves } from './saves.ts';
import { Session } from './session.ts';
import { MOST_TICKS_A_FRAME } from './tick-clock.ts';
import { unlocksOf } from './unlocks.ts';
import { rereadThrough, troubleWith, withoutFolders, Workbench, type Reread } from './workbench.ts';

const CRASHED = 'The game stopped, and has been started again. The cause is in its log.';

/** The flow between the title, play and the menus over it. */
export class Game implements Flow, DeviceListener {
  session: Session | null = null;
  readonly quit: (() => void) | null;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly saves: Saves;
  readonly book: RecordBook;
  readonly replays: Replays;
  readonly devices: Devices;
  readonly prompts: Prompts;
  readonly seating: Seating;
  readonly art: Studio['art'];
  readonly content: Studio['content'];
  private readonly equipment: Equipment;
  private readonly attract: Attract;
  private readonly menus: MenuStack;
  private readonly title: TitleView;
  private readonly workbench = new Workbench((launch) => this.reload(launch));
  private readonly mashGuard = new MashGuard();

  constructor(
    workshop: Pick<Studio, 'art' | 'display' | 'content'>,
    private readonly audio: Audio,
    readonly platform: Platform,
    profile: Profile,
    private readonly page: Page,
  ) {
    ({
      notices: this.notices,
      preferences: this.preferences,
      saves: this.saves,
      book: this.book,
      replays: this.replays,
    } = profile);
    const { preferences } = profile;
    const devices = new Devices(this, preferences);
    this.devices = devices;
    const seating = new Seating(devices);
    this.seating = seating;
    this.prompts = new Prompts(devices, preferences, seating);
    ({ art: this.art, content: this.content } = workshop);
    this.equipment = {
      ...workshop,
      audio,
      devices,
      seating,
      preferences,
      rumble: (share) => this.rumble(share),
    };
    this.attract = new Attract(this.equipment);
    this.menus = new MenuStack(audio);
    this.title = new TitleView(this.equipment);
    platform.onClosing(
      () => void Promise.all([this.save(), this.keepReplay()]).then(() => platform.readyToClose()),
    );
    onDrop(platform, (launch, reread) => void this.openDropped(launch, reread));
    const { quit } = platform;
    this.quit = quit && ((): void => void quit());
  }

  get savingTo(): SaveName | null {
    return this.session?.saveName ?? null;
  }

  /** A file is watched from now on: by `reread`, or else through the platform. */
  launch(launch: Launch, reread?: Reread): void {
    const { target, inputs, error, crash } = launch;
    if (crash) this.showTrouble(new Error(CRASHED), crash.run);
    else if (error !== undefined) this.showTrouble(error);
    else if (target === null) this.showTitle();
    else this.begin(() => openTarget(target, DEFAULT_SETUP, this.content), null, inputs);
    this.workbench.watch(reread ?? rereadThrough(this.platform, launch));
  }

  /** A run in progress is saved first, and goes on if the file is no good. */
  private async openDropped(launch: Launch, reread?: Reread): Promise<void> {
    const { target, error } = launch;
    this.pause();
    await this.sayBusy('Opening…');
    const trouble = this.session && (error ?? (target && troubleWith(target, this.content)));
    if (trouble)
      return this.open(() => troubleScreen(trouble, [{ label: 'Back', activate: () => this.close() }]));
    void this.save();
    this.launch(launch, reread);
  }

  private reload({ target, error }: Launch): void {
    const { session, workbench, content } = this;
    try {
      if (target === null || typeof target === 'string') throw new Error(error);
      const run = session
        ? reloaded(session.run, target, content)
        : openTarget(target, DEFAULT_SETUP, content);
      const wasPaused = this.menus.has('paused');
      this.seat(new Session(this.equipment, run, null));
      if (wasPaused) this.pause();
      workbench.mistake = null;
      this.notices.tell('Reloaded');
    } catch (mistake) {
      if (session) workbench.mistake = withoutFolders(causeOf(mistake));
      else this.openTrouble(target === null ? error : mistake, null);
    }
  }

  watch(name: string): void {
    void this.notices.attempt('Not opened', async () => {
      const target = await this.replays.load(name);
      await this.sayBusy('Checking the replay…');
      this.launch({ target });
    });
  }

  /** Resolves once the words are on the screen, ahead of work that will hold up the frames. */
  private async sayBusy(words: string): Promise<void> {
    this.notices.tell(words);
    this.draw();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    this.notices.current = null;
  }

  async ready(): Promise<void> {
    if ((this.session ?? this.attract.session)?.presenter.isReady() === false) await this.art.settled();
  }

  play(target: string, saveName: SaveName | null, choices: Partial<Setup> = {}): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.begin(() => openTarget(target, { ...DEFAULT_SETUP, seed, ...choices }, this.content), saveName);
  }

  load(name: SaveName): void {
    const text = this.saves.slot(name).save?.text ?? '';
    this.begin(() => readSave({ name, text }, this.content), name);
    // Shots may be in the air already.
    if (this.session?.run.world.mode === 'shooter') this.pause();
  }

  restart(): void {
    if (!this.session) return;
    const { run, saveName } = this.session;
    void this.keepReplay();
    this.seat(new Session(this.equipment, startRun(run.level, run.setup, this.content), saveName));
  }

  async save(): Promise<boolean> {
    const { session } = this;
    if (!session?.saveName || session.isOver) return false;
    session.autosave.noteSaved();
    // The save carries the name, so that the run has one replay however often it is resumed.
    if (session.run.tape) session.run.notes.replay ??= replayName(new Date());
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
      this.seat(new Session(this.equipment, run, saveName, script));
    } catch (error) {
      this.showTrouble(error);
    }
  }

  private seat(session: Session): void {
    this.session?.presenter.scene.destroy();
    this.session = session;
    this.audio.hush();
    void this.platform.noteRun(session.saveName);
    this.resume();
  }

  private keepReplay(): Promise<void> {
    return this.session?.deservesReplay ? this.replays.keep(this.session.run) : Promise.resolve();
  }

  dropSave(): void {
    const { session } = this;
    if (session?.saveName) void this.saves.keep(session.saveName, null);
  }

  /** Opens the screens, and stores the things, that the run has come to. */
  private follow(session: Session): void {
    const { world } = session.run;
    if (session.autosave.isDue) void this.save();
    if (world.mode === 'shooter' && !session.run.replay && (session.saveName ?? session.run.setup.start))
      this.book.unlock(unlocksOf(world, catalogueOf(this.content).stages));
    if (this.menus.top) return;
    if (session.isReadyForResults) {
      showResults(this, session);
      if (session.run.level.isCampaign) this.audio.hush();
      else this.audio.play(world.outcome === 'won' ? 'victory' : 'defeat');
    } else if (session.isTallyDue && world.mode === 'shooter') {
      session.noteTallyShown();
      this.open(() => restScreen(this, session, world));
    }
  }

  private leave(): void {
    void this.keepReplay();
    this.workbench.watch(null);
    this.session?.presenter.scene.destroy();
    this.session = null;
    this.attract.wake();
    void this.platform.noteRun(null);
    this.menus.clear();
    this.audio.hush();
  }

  showTitle(): void {
    this.leave();
    this.open(() => titleScreen(this));
  }

  /** Offers the last save of the run that the trouble has ended, if there is one. */
  showTrouble(error: unknown, run = this.savingTo): void {
    if (error instanceof Error && !(error instanceof FileError) && error.message !== CRASHED)
      console.error(error);
    this.leave();
    this.openTrouble(error, run);
  }

  private openTrouble(error: unknown, run: SaveName | null): void {
    const ways: MenuItem[] = [{ label: 'Back to title', activate: () => this.showTitle() }];
    if (run && this.saves.slot(run).save)
      ways.unshift({ label: 'Go on', hint: 'From the last save.', activate: () => this.load(run) });
    this.menus.clear();
    this.open(() => troubleScreen(error, ways));
  }

  open(screen: Screen): void {
    this.menus.push(screen);
    void this.platform.setPlaying(false);
  }

  close(): void {
    this.menus.pop();
  }

  focus(index: number): void {
    this.menus.focus(index);
  }

  resume(): void {
    this.menus.clear();
    for (const { buttons } of this.devices.sources) buttons.ignoreHeld();
    this.seating.seat(this.session?.players ?? 1);
    void this.platform.setPlaying(true);
  }

  rumble(share: number): void {
    const { devices, equipment } = this;
    const inHand = devices.sources.filter((source) => source === devices.latest || equipment.seating.second);
    rumble(inHand, (share * this.preferences.settings.rumble) / RANGES.rumble.most);
  }

  /** A run that has ended goes to its results, and can no longer be paused. */
  private pause(isPadLost = false): void {
    const { session } = this;
    if (!session || session.isOver || this.menus.top) return;
    this.audio.hush();
    this.open(() => pauseScreen(this, session, isPadLost));
  }

  onLoss(what: 'focus' | 'pad'): void {
    this.pause(what === 'pad');
  }

  onStir(): void {
    this.attract.wake();
  }

  onUnknownPad(source: Source): void {
    this.pause();
    if (this.menus.top && !this.menus.has('pad-setup')) this.open(padSetupScreen(this, source));
  }

  onPress(press: Press): void {
    const { button } = press;
    const { top } = this.menus;
    this.audio.unlock();
    if (this.attract.wake() || this.mashGuard.swallows(top)) return;
    if (isMenuButton(button, 'fullscreen')) this.preferences.toggleFullscreen();
    else if (top?.capture?.(press)) this.audio.play('menu-move');
    else if (isMenuButton(button, 'debug')) this.session?.presenter.toggleDebug();
    else if (isMenuButton(button, 'pause') && top?.name === 'paused') this.resume();
    else if (top) this.menus.onPress(press);
    else if (isMenuButton(button, 'pause') || this.isBoundTo('pause', button)) this.pause();
    else if (this.session?.viewing) this.session.viewing.onPress(button);
    else if (this.isBoundTo('map', button)) this.showMap();
  }

  private showMap(): void {
    const run = this.session?.run;
    if (run?.world.mode !== 'exile' || run.world.outcome !== 'playing') return;
    this.audio.hush();
    this.open(mapScreen(this, run.world, run.notes, () => this.resume()));
  }

  private isBoundTo(action: string, button: string): boolean {
    const mode = this.session?.run.world.mode ?? 'shooter';
    const schemes = this.seating.second === 'shared-keys' ? ([mode, 'second'] as const) : [mode];
    return schemes.some((scheme) =>
      bindingsOf(this.preferences.settings, scheme).get(action)?.buttons.includes(button),
    );
  }

  /** Lets time pass: reads the devices, plays the ticks that are due, and moves what the views animate. */
  advance(elapsed: number): void {
    const seconds = Math.min(elapsed, MOST_TICKS_A_FRAME * TICK);
    const { audio, menus } = this;
    this.mashGuard.advance(seconds);
    this.notices.advance(seconds);
    this.workbench.advance(seconds);
    this.devices.poll();
    menus.advance(this.devices, seconds);
    const { session } = this;
    const isPaused = session !== null && !session.isOver && menus.top !== null;
    if (session && !isPaused) this.seating.seat(session.players);
    const { course, music } = menus.top ?? {};
    if (session && !course) session.advance(isPaused ? 0 : seconds);
    else this.title.advance({ seconds, between: 1 });
    if (session) this.follow(session);
    else if (menus.top?.name === 'title') this.attract.advance(seconds);
    audio.apply(this.preferences.settings);
    audio.playMusic(music ?? (session?.isOver ? null : (session?.presenter.music() ?? 'title')));
    // The music plays where its volume is set, so that this can be done by ear.
    audio.music.setPaused(isPaused && menus.top?.name !== 'picture');
    audio.advance(seconds);
  }

  draw(): void {
    const { session, menus, page } = this;
    const { settings } = this.preferences;
    const demonstration = this.attract.session;
    const presenter = (session ?? demonstration)?.presenter;
    const menu = demonstration ? null : menus.top;
    this.title.course = menu?.course ?? null;
    this.equipment.display.fit();
    (presenter && !menu?.course ? presenter.scene : this.title).draw();
    render(
      <Interface
        prompts={this.prompts}
        session={session ?? demonstration}
        isDemonstration={demonstration !== null}
        menu={menu}
        menus={menus}
        notice={this.notices.current}
        mistake={this.workbench.mistake}
        captions={settings.captions ? this.audio.captions.shown : []}
      />,
      page.interface,
    );
    page.describe({
      screen: menu?.name ?? (demonstration ? 'demonstration' : 'playing'),
      device: this.devices.lastUsed,
      mode: session?.run.world.mode ?? 'none',
      flashing: String(settings.flashing),
    });
    page.scaleText(settings.textSize / 100);
  }
}
