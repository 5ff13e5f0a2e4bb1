import type { JSX } from 'preact';
import type { RawControl, Settings } from '../../../shared/settings.ts';
import { LEFT_STICK, RIGHT_STICK, type Directions } from '../../input/buttons.ts';
import type { Source } from '../../input/devices.ts';
import { PadSetup, SETUP_STEPS } from '../../input/pad-setup.ts';
import { modelOf, STANDARD_LAYOUT } from '../../input/pads.ts';
import type { Flow } from '../flow.ts';
import type { Screen } from '../menu.ts';
import { Meter } from '../widgets.tsx';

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

export function padSetupScreen(flow: Flow, source: Source): Screen {
  const { preferences } = flow;
  const setup = new PadSetup();

  function finish(layout: Readonly<Record<string, RawControl>>): void {
    const { padLayouts } = preferences.settings;
    if (source.pad) preferences.change({ padLayouts: { ...padLayouts, [modelOf(source.pad)]: layout } });
    flow.close();
  }

  /** Left before it is done, an unknown pad is taken as standard, so that it does not ask at every press. */
  function cancel(): void {
    const { pad } = source;
    if (!pad || pad.mapping === 'standard' || modelOf(pad) in preferences.settings.padLayouts) flow.close();
    else finish(STANDARD_LAYOUT);
  }

  return () => ({
    name: 'pad-setup',
    heading: 'Set up this pad',
    layout: 'notice',
    body: (
      <div class="card">
        <div class="heading orange">{SETUP_STEPS.at(setup.step)?.[1] ?? 'Done'}</div>
        <Meter label="Progress" look="cyan" value={setup.step} most={SETUP_STEPS.length} />
        {setup.step > 0 && (
          <p class="aside">If the pad has no such control, press the bottom button to skip it.</p>
        )}
      </div>
    ),
    items: [],
    back: cancel,
    capture: (press) => press.source.pad !== null,
    advance() {
      if (!source.pad || !flow.devices.sources.includes(source)) return flow.close();
      setup.watch(source.pad);
      if (setup.isDone) finish(setup.layout);
    },
  });
}
