import { clamp } from '../../game/core/maths.ts';
import { LOUDEST, QUALITIES } from '../../shared/settings.ts';
import type { Flow } from './flow.ts';
import type { Menu, MenuItem } from './menu.ts';
import { Meter } from './widgets.tsx';

const QUALITY_CHOICES = ['auto', ...QUALITIES] as const;

export function optionsScreen(flow: Flow): Menu {
  const { preferences } = flow;
  const { settings, problem } = preferences;
  const volume = (label: string, field: 'masterVolume' | 'musicVolume' | 'effectsVolume'): MenuItem => ({
    label,
    value: <Meter label={label} look="cyan" value={settings[field]} most={LOUDEST} />,
    adjust: (step) => preferences.change({ [field]: clamp(settings[field] + step, 0, LOUDEST) }),
  });
  const nextQuality = (step: number): void => {
    const index = QUALITY_CHOICES.indexOf(settings.quality) + step + QUALITY_CHOICES.length;
    preferences.change({ quality: QUALITY_CHOICES[index % QUALITY_CHOICES.length] });
  };
  return {
    name: 'options',
    heading: 'Options',
    body: problem !== null && <p role="alert">{problem}</p>,
    items: [
      {
        label: 'Fullscreen',
        hint: 'F11 and Alt+Enter switch it too.',
        value: preferences.isFullscreen ? 'On' : 'Off',
        adjust: () => preferences.toggleFullscreen(),
      },
      {
        label: 'Quality',
        hint: 'Auto follows how fast this machine draws.',
        value: settings.quality,
        adjust: nextQuality,
      },
      volume('Volume', 'masterVolume'),
      volume('Music', 'musicVolume'),
      volume('Effects', 'effectsVolume'),
      { label: 'Back', activate: () => flow.close() },
    ],
    back: () => flow.close(),
  };
}
