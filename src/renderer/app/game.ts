import { DEFAULT_SETUP, type Setup } from '../../game/core/mode.ts';
import { FileError } from '../../game/files/problems.ts';
import { playBack, readInputs } from '../../game/runner/inputs-file.ts';
import { startRun } from '../../game/runner/levels.ts';
import { openTarget } from '../../game/runner/open.ts';
import type { Run } from '../../game/runner/run.ts';
import { readSave } from '../../game/runner/save-file.ts';
import type { Launch } from '../../shared/launch.ts';
import { RANGES } from '../../shared/settings.ts';
import type { SaveName } from '../../shared/vault.ts';
import type { Audio } from '../audio/audio.ts';
import type { Studio } from '../graphics/scene.ts';
import { Devices } from '../input/devices.ts';
import { Prompts } from '../input/prompts.ts';
import { rumble } from '../input/rumble.ts';
import { Seating } from '../input/seating.ts';
import { onDrop, type Reread } from '../platform/drops.ts';
import type { Platform } from '../platform/platform.ts';
import { mapScreen } from '../screens/exile/map.tsx';
import type { Flow } from '../screens/flow.ts';
import { MenuStack } from '../screens/menu-stack.ts';
import type { MenuItem, Screen } from '../screens/menu.ts';
import { pauseScreen } from '../screens/pause.tsx';
import { showResults } from '../screens/results.tsx';
import { restScreen } from '../screens/shooter/tally.tsx';
import { titleScreen } from '../screens/title.tsx';
import { troubleScreen } from '../screens/trouble.tsx';
import { Attract } from './attract.ts';
import type { Notices } from './notices.ts';
import type { Preferences } from './stores/preferences.ts';
import type { Equipment } from './presenter.ts';
import { PressRouter } from './press-router.ts';
import type { Profile } from './stores/profile.ts';
import type { RecordBook } from './stores/record-book.ts';
import type { Replays } from './stores/replays.ts';
import { RunKeeper } from './stores/run-keeper.ts';
import type { Saves } from './stores/saves.ts';
import { Session } from './session.ts';
import { Workbench } from './workbench.ts';

const CRASHED = 'The game stopped, and has been started again. The cause is in its log.';

/** The flow between the title, play and the menus over it: which run is being played, and which screens are open. */
export class Game implements Flow {
  session: Session | null = null;
  readonly quit: (() => void) | null;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly saves: Saves;
  readonly book: RecordBook;
  readonly replays: Replays;
  readonly presses: PressRouter;
  readonly devices: Devices;
  readonly prompts: Prompts;
  readonly seating: Seating;
  readonly art: Studio['art'];
  readonly content: Studio['content'];
  readonly equipment: Equipment;
  readonly attract: Attract;
  readonly menus: MenuStack;
  readonly workbench: Workbench = new Workbench(this);
  private readonly keeper: RunKeeper;

  constructor(
    workshop: Pick<Studio, 'art' | 'display' | 'content'>,
    private readonly audio: Audio,
    readonly platform: Platform,
    profile: Profile,
  ) {
    ({ art: this.art, content: this.content } = workshop);
    ({ notices: this.notices, preferences: this.preferences } = profile);
    ({ saves: this.saves, book: this.book, replays: this.replays } = profile);
    this.presses = new PressRouter(this, audio);
    this.devices = new Devices(this.presses, this.preferences);
    this.seating = new Seating(this.devices);
    const { devices, seating, preferences } = this;
    this.prompts = new Prompts(devices, preferences, seating);
    this.equipment = {
      ...workshop,
      audio,
      devices,
      seating,
      preferences,
      book: profile.book,
      rumble: (share) => this.rumble(share),
    };
    this.attract = new Attract(this.equipment);
    this.menus = new MenuStack(audio);
    this.keeper = new RunKeeper(profile, workshop);
    platform.onClosing(() => void this.prepareToClose());
    onDrop(platform, (launch, reread) => void this.workbench.openDropped(launch, reread));
    const { quit } = platform;
    this.quit = quit && ((): void => void quit());
  }

  // Beginning a run.

  /** A file is watched from now on: by `reread`, or else through the platform. */
  launch(launch: Launch, reread?: Reread): void {
    const { target, inputs, error, crash } = launch;
    if (crash) this.showTrouble(new Error(CRASHED), crash.run);
    else if (error !== undefined) this.showTrouble(error);
    else if (target === null) this.showTitle();
    else this.begin(() => openTarget(target, DEFAULT_SETUP, this.content), launch.saveName ?? null, inputs);
    this.workbench.watch(launch, reread);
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

  watch(name: string): void {
    void this.notices.attempt('Not opened', async () => {
      const target = await this.replays.load(name);
      await this.notices.sayBusy('Checking the replay…');
      this.launch({ target });
    });
  }

  restart(): void {
    if (!this.session) return;
    const { run, saveName } = this.session;
    void this.keeper.keepReplay(this.session);
    this.seat(new Session(this.equipment, startRun(run.level, run.setup, this.content), saveName));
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

  /** Plays this in place of whatever was being played. */
  seat(session: Session): void {
    this.setSession(session);
    this.resume();
  }

  private setSession(session: Session | null): void {
    this.session?.presenter.scene.destroy();
    this.session = session;
    this.audio.hush();
    void this.platform.noteRun(this.savingTo);
  }

  /** Resolves once the art of whatever is being played has come. */
  async ready(): Promise<void> {
    if ((this.session ?? this.attract.session)?.presenter.isReady() === false) await this.art.settled();
  }

  // During a run.

  /** Stores the things, and opens the screens, that the run has come to. */
  follow(session: Session): void {
    const { world, level } = session.run;
    this.keeper.keepWhatIsDue(session);
    if (this.menus.top) return;
    if (session.isReadyForResults) {
      showResults(this, session);
      if (level.isCampaign) this.audio.hush();
      else this.audio.play(world.outcome === 'won' ? 'victory' : 'defeat');
    } else if (session.isTallyDue && world.mode === 'shooter') {
      session.noteTallyShown();
      this.open(() => restScreen(this, session, world));
    }
  }

  /** A run that has ended goes to its results, and can no longer be paused. */
  pause(isPadLost = false): void {
    const { session } = this;
    if (!session || session.isOver || this.menus.top) return;
    this.audio.hush();
    this.open(() => pauseScreen(this, session, isPadLost));
  }

  showMap(): void {
    const run = this.session?.run;
    if (run?.world.mode !== 'exile' || run.world.outcome !== 'playing') return;
    this.audio.hush();
    this.open(mapScreen(this, run.world, run.notes, () => this.resume()));
  }

  resume(): void {
    this.menus.clear();
    this.session?.noteResumed();
    for (const { buttons } of this.devices.sources) buttons.ignoreHeld();
    this.seating.seat(this.session?.players ?? 1);
    void this.platform.setPlaying(true);
  }

  rumble(share: number): void {
    const { devices, seating } = this;
    const inHand = devices.sources.filter((source) => source === devices.latest || seating.second);
    rumble(inHand, (share * this.preferences.settings.rumble) / RANGES.rumble.most);
  }

  get savingTo(): SaveName | null {
    return this.session?.saveName ?? null;
  }

  save(): Promise<boolean> {
    return this.keeper.save(this.session);
  }

  dropSave(): void {
    if (this.savingTo) void this.saves.keep(this.savingTo, null);
  }

  // Leaving a run.

  async saveAndQuit(): Promise<void> {
    const isSaved = await this.save();
    // The player may have gone back to play while the disk was busy.
    if (isSaved && this.menus.top) this.showTitle();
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

  /** In place of every other screen. A file that is being watched stays so. */
  openTrouble(error: unknown, run: SaveName | null): void {
    const ways: MenuItem[] = [{ label: 'Back to title', activate: () => this.showTitle() }];
    if (run && this.saves.slot(run).save)
      ways.unshift({ label: 'Go on', hint: 'From the last save.', activate: () => this.load(run) });
    this.menus.clear();
    this.open(() => troubleScreen(error, ways));
  }

  private leave(): void {
    void this.keeper.keepReplay(this.session);
    this.workbench.stopWatching();
    this.setSession(null);
    this.attract.wake();
    this.menus.clear();
  }

  private async prepareToClose(): Promise<void> {
    await Promise.all([this.save(), this.keeper.keepReplay(this.session)]);
    await this.platform.readyToClose();
  }

  // Screens.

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
}
