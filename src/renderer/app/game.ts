import { DEFAULT_SETUP, type Controller, type Setup } from '../../game/core/mode.ts';
import { resumeAfterWin } from '../../game/exile/rules/explorer/teleport.ts';
import { FileError } from '../../game/files/problems.ts';
import { playBack, readInputs } from '../../game/runner/inputs-file.ts';
import { startRun } from '../../game/runner/levels.ts';
import { openTarget } from '../../game/runner/open.ts';
import type { Run } from '../../game/runner/run.ts';
import { readSave } from '../../game/runner/save/read-save.ts';
import type { Launch } from '../../shared/launch.ts';
import { ownSettings, RANGES } from '../../shared/settings.ts';
import type { SaveName } from '../../shared/save-store.ts';
import { CaveSession } from '../exile/session.tsx';
import { Devices } from '../input/devices.ts';
import { Prompts } from '../input/prompts.ts';
import { rumble } from '../input/rumble.ts';
import { Seating } from '../input/seating.ts';
import { onDrop } from '../platform/drops.ts';
import { RunSaver } from '../play/run-saver.ts';
import type { Needs, Runs, Services } from '../play/services.ts';
import { Session } from '../play/session.ts';
import type { Profile } from '../profile/profile.ts';
import { newSlotClaim, type Claim } from '../profile/saves.ts';
import { optionsScreen } from '../screens/options/options.tsx';
import { titleScreen } from '../screens/title.tsx';
import { errorScreen } from '../screens/trouble.tsx';
import { Attract } from '../shooter/attract.ts';
import { ShooterSession } from '../shooter/session.tsx';
import { confirmScreen } from '../ui/items.tsx';
import { MenuStack } from '../ui/menu-stack.ts';
import type { MenuItem, Screen } from '../ui/menu.ts';
import { FileOpener } from './file-opener.ts';
import { type Loader } from './loader.ts';
import { PressRouter } from './press-router.ts';

const PROGRESS_LOST = 'This run is not saved. If you leave it, its progress is lost.';
const NOT_SAVED = 'This run is not being saved. Pause to give it a slot.';
const CRASHED = 'The game stopped, and has been started again. The cause is in its log.';

/** The top-level game flow: owns the current run and the menu stack. */
export class Game implements Runs {
  readonly services: Services;
  readonly menus: MenuStack;
  readonly presses: PressRouter;
  readonly attract: Attract;
  readonly files: FileOpener = new FileOpener(this);
  private current: { readonly session: Session; readonly saver: RunSaver } | null = null;

  constructor(
    basics: Profile & Needs<'art' | 'display' | 'content' | 'audio' | 'platform'>,
    readonly loader: Loader,
  ) {
    const { audio, platform, preferences } = basics;
    this.presses = new PressRouter(this);
    this.menus = new MenuStack(audio, () => void platform.setPlaying(false));
    const devices = new Devices(this.presses, preferences);
    const seating = new Seating(devices);
    this.services = {
      ...basics,
      devices,
      seating,
      prompts: new Prompts(devices, preferences, seating),
      menus: this.menus,
      runs: this,
      optionsScreen: () => optionsScreen(this.services),
      rumble(strength, player) {
        const inUse = devices.sources.filter((source) => source === devices.latest || seating.second);
        const own = ownSettings(preferences.settings, player ?? 0);
        rumble(
          player === undefined ? inUse : [devices.latestOf(player)],
          (strength * own.rumble) / RANGES.rumble.max,
        );
      },
    };
    this.attract = new Attract(this.services);
    platform.onClosing(() => void this.prepareToClose());
    onDrop(platform, (launch, reread) => void this.files.open(launch, reread));
  }

  get session(): Session | null {
    return this.current?.session ?? null;
  }

  // Beginning a run.

  /** Opens the first screen or run at start-up. */
  launch(launch: Launch): void {
    const { target, inputs, crash, saveName } = launch;
    if (crash) return this.showTrouble(new Error(CRASHED), crash.run);
    this.showTitle();
    const run = target === null && launch.error === undefined ? null : this.files.runOf(launch);
    if (run) this.begin(() => run, saveName ? newSlotClaim(saveName) : null, inputs);
    if (run?.level.isCampaign && !saveName && typeof target !== 'string')
      this.services.notices.tell(NOT_SAVED);
    this.files.watch(launch);
  }

  openFile(launch: Launch): void {
    void this.files.open(launch);
  }

  play(target: string, saveName: SaveName | null, choices: Partial<Setup> = {}): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const makeRun = (): Run =>
      openTarget(target, { ...DEFAULT_SETUP, seed, ...choices }, this.services.content);
    this.leaveToOpen('Start anew', () => this.begin(makeRun, saveName && newSlotClaim(saveName)));
  }

  load(name: SaveName): void {
    const makeRun = (): Run => {
      const run = readSave(
        { name, text: this.services.saves.slot(name).save?.text ?? '' },
        this.services.content,
      );
      if (run.world.mode === 'exile' && run.world.outcome === 'won' && run.notes.isFinished)
        resumeAfterWin(run.world);
      return run;
    };
    this.leaveToOpen('Load', () => {
      this.begin(makeRun, this.services.saves.claim(name));
      this.session?.onLoad?.(() => this.pause());
    });
  }

  private leaveToOpen(actionLabel: string, open: () => void): void {
    this.leave(actionLabel, () =>
      this.loader.start(() => {
        open();
        return this.session;
      }),
    );
  }

  /** A shooter run or an expedition ends here, and its score counts. Any other cave's save moves to its slot's earlier games. */
  restart(): void {
    if (!this.current) return;
    const { session, saver } = this.current;
    const { run, claim } = session;
    const isPractice = run.tape?.isPractice === true || run.replay !== null;
    const restart = (): void => {
      if (session.isForScore) saver.finish();
      else void saver.keep();
      const fresh = startRun(run.level, session.setupForRestart, this.services.content);
      if (fresh.tape) fresh.tape.isPractice = isPractice;
      this.setRun(fresh, claim && newSlotClaim(claim.name));
      this.resume();
    };
    if (isPractice || session.isFinished) return restart();
    const kept = session.isForScore
      ? 'If you restart, this run’s score counts.'
      : 'If you restart, this game is kept among the slot’s earlier games.';
    const confirm = { label: 'Restart', hint: claim ? kept : PROGRESS_LOST, activate: restart };
    this.menus.open(() => confirmScreen(this.menus, 'Start all over again?', 'Keep playing', confirm));
  }

  /** Call it only with no run in progress. */
  begin(makeRun: () => Run, claim: Claim | null, inputs?: string): void {
    try {
      const run = makeRun();
      const script =
        inputs === undefined
          ? null
          : playBack(readInputs({ name: 'inputs', text: inputs }, run.controls), run.world);
      this.setRun(run, claim, script);
      this.resume();
    } catch (error) {
      this.showTrouble(error);
    }
  }

  /** Makes `run` the current run. Open screens stay open. */
  setRun(run: Run, claim: Claim | null, script: Controller | null = null): void {
    const { services } = this;
    const { world } = run;
    const session =
      world.mode === 'shooter'
        ? new ShooterSession(services, run, world, claim, script)
        : new CaveSession(services, run, world, claim, script);
    this.session?.scene.destroy();
    this.loader.cancel();
    this.current = { session, saver: new RunSaver(services, session) };
    services.audio.stopEffects();
    if (claim && claim.name !== services.preferences.settings.lastSlot)
      services.preferences.change({ lastSlot: claim.name });
    void services.platform.noteRun(this.savingTo);
  }

  /** Resolves once the art for the current run, or for attract mode, has loaded. */
  async ready(): Promise<void> {
    if ((this.session ?? this.attract.session)?.isReady() === false) await this.services.art.settled();
  }

  // During a run.

  /** Call it at the start of every frame. */
  finishAutosave(): void {
    this.current?.saver.finishAutosave();
  }

  /** Call it after every frame's ticks. Autosaves, and opens any screen that is due, such as the results. */
  follow(): void {
    this.current?.saver.startAutosaveIfDue();
    if (!this.menus.top) this.session?.openDueScreen();
  }

  /** A run that has ended goes to its results, and can no longer be paused. */
  pause(): void {
    const { session } = this;
    if (!session || session.isOver || this.menus.top || session.takesPause?.()) return;
    this.services.audio.stopEffects();
    // A hot reload while paused replaces the session, so look it up each time.
    this.menus.open(() => (this.session ?? session).pauseScreen());
  }

  resume(): void {
    this.menus.clear();
    this.session?.onResume();
    this.services.devices.ignoreHeld();
    this.session?.takeSeats();
    void this.services.platform.setPlaying(true);
  }

  get savingTo(): SaveName | null {
    return this.session?.claim?.name ?? null;
  }

  async save(): Promise<void> {
    if ((await this.current?.saver.keep()) && !this.services.notices.current)
      this.services.notices.tell('Saved');
  }

  saveTo(name: SaveName): void {
    if (!this.session) return;
    this.session.claim = newSlotClaim(name);
    this.files.stopWatching();
    void this.services.platform.noteRun(name);
    void this.save();
  }

  finish(): void {
    this.current?.saver.finish();
  }

  // Leaving a run.

  /**
   * Every way for the player to leave a run goes through here. Progress is saved first. If it cannot be saved, the
   * player must confirm, and `actionLabel` labels the confirm button.
   */
  leave(actionLabel: string, then: () => void): void {
    const { current } = this;
    const go = (): void => {
      this.dropSession();
      then();
    };
    if (!current || current.saver.isSafe) return go();
    const confirm = { label: actionLabel, hint: PROGRESS_LOST, activate: go };
    const ask = (): void =>
      this.menus.open(() => confirmScreen(this.menus, 'Give up this run?', 'Keep playing', confirm));
    if (!current.session.claim) return ask();
    const changesBefore = this.menus.changes;
    void current.saver.keep().then((isKept) => {
      // Do nothing if the player changed screens while the save was being written.
      if (this.menus.changes === changesBefore) (isKept ? go : ask)();
    });
  }

  showTitle(over?: Screen): void {
    this.leave('Quit to title', () => {
      this.menus.open(() => titleScreen(this.services));
      if (over) this.menus.open(over);
    });
  }

  /** Does not save, since the run's state may have caused the error. Offers the last save, if there is one. */
  showTrouble(error: unknown, run = this.savingTo): void {
    if (error instanceof Error && !(error instanceof FileError) && error.message !== CRASHED)
      console.error(error);
    this.dropSession();
    const exits: MenuItem[] = [{ label: 'Back to title', activate: () => this.showTitle() }];
    if (run && this.services.saves.slot(run).save)
      exits.unshift({ label: 'Go on', hint: 'From the last save.', activate: () => this.load(run) });
    this.menus.open(() => errorScreen(error, exits));
  }

  private dropSession(): void {
    if (!this.session?.isFinished) void this.session?.storeResults?.();
    this.files.stopWatching();
    this.session?.scene.destroy();
    this.current = null;
    this.loader.cancel();
    this.services.audio.stopEffects();
    void this.services.platform.noteRun(null);
    this.attract.wake();
    this.menus.clear();
  }

  private async prepareToClose(): Promise<void> {
    await this.current?.saver.keep('last');
    await this.services.platform.readyToClose();
  }
}
