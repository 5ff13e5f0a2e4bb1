import type { JSX } from 'preact';
import type { RawControl, Settings } from '../../../shared/settings.ts';
import { LEFT_STICK, RIGHT_STICK, type Directions } from '../../input/buttons.ts';
import type { Source } from '../../input/devices.ts';
import { FIRST_OPTIONAL_STEP, PadSetup, SETUP_STEPS } from '../../input/pad-setup.ts';
import { canNavigateMenus, layoutOf, modelOf, STANDARD_LAYOUT } from '../../input/pads.ts';
import type { Needs } from '../../play/services.ts';
import { askFirst } from '../../ui/items.tsx';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import { Meter } from '../../ui/widgets.tsx';

type Deps = Needs<'devices' | 'menus' | 'notices' | 'preferences'>;

/** Each stick as the game reads it, in a circle of radius 100, with its dead zone. */
export function StickTest({ source, settings }: { source: Source | null; settings: Settings }): JSX.Element {
  const tilt = (way: string): number => 100 * (source?.reading.tilts.get(way) ?? 0);
  const stick = (ways: Directions, deadZone: number): JSX.Element => (
    <svg viewBox="-115 -115 230 230">
      <circle class="rim" r="100" />
      <circle class="dead" r={deadZone} />
      <circle
        class="dot"
        r="10"
        cx={tilt(ways.right) - tilt(ways.left)}
        cy={tilt(ways.down) - tilt(ways.up)}
      />
    </svg>
  );
  return (
    <div class="sticks">
      {stick(LEFT_STICK, settings.leftDeadZone)}
      {stick(RIGHT_STICK, settings.rightDeadZone)}
    </div>
  );
}

/** Clears every stored layout, since a pad with a wrong layout may have to be reset from the keyboard. */
export function forgetLayoutItems(deps: Deps): MenuItem[] {
  const { preferences } = deps;
  if (Object.keys(preferences.settings.padLayouts).length === 0) return [];
  const forget = { label: 'Forget them', activate: () => preferences.change({ padLayouts: {} }) };
  return [
    {
      label: 'Forget pad set-ups',
      hint: 'Every pad goes back to the layout that it reports.',
      activate: () => askFirst(deps.menus, 'Forget all set-ups?', 'Keep them', forget),
    },
  ];
}

export function padSetupScreen(deps: Deps, source: Source): Screen {
  const { preferences, notices } = deps;
  const setup = new PadSetup();

  function store(layout: Readonly<Record<string, RawControl>>): void {
    const { padLayouts } = preferences.settings;
    if (source.pad) preferences.change({ padLayouts: { ...padLayouts, [modelOf(source.pad)]: layout } });
  }

  function finish(): void {
    deps.menus.close();
    if (canNavigateMenus(setup.layout)) store(setup.layout);
    else notices.tell('Not kept: the menus need the left stick or the D-pad.', true);
  }

  /** Gives an unknown pad the standard layout, so that set-up does not reopen on every press. */
  function cancel(): void {
    deps.menus.close();
    if (source.pad && !layoutOf(source.pad, preferences.settings)) store(STANDARD_LAYOUT);
  }

  return () => ({
    name: 'pad-setup',
    heading: 'Set up this pad',
    layout: 'notice',
    body: (
      <div class="card">
        <div class="heading orange">{SETUP_STEPS.at(setup.step)?.[1] ?? 'Done'}, and let go</div>
        <Meter label="Progress" look="cyan" value={setup.step} max={SETUP_STEPS.length} />
        {setup.step >= FIRST_OPTIONAL_STEP && (
          <p class="aside">If the pad has no such control, press the bottom button to skip it.</p>
        )}
        <p class="aside">To cancel, hold any button, press Esc, or wait: {Math.ceil(setup.secondsLeft)}</p>
      </div>
    ),
    items: [],
    back: cancel,
    capture: (press) => press.source.pad !== null,
    advance(seconds) {
      if (!source.pad || !deps.devices.sources.includes(source)) return deps.menus.close();
      setup.watch(source.pad, seconds);
      if (setup.isDone) finish();
      else if (setup.isCancelled) cancel();
    },
  });
}
