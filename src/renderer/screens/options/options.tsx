import { DAMAGE_LEVELS, PAD_FAMILIES, QUALITIES } from '../../../shared/settings.ts';
import type { Flow } from '../flow.ts';
import { link, oneOf, onOrOff, slider, withBack } from '../items.tsx';
import type { Menu } from '../menu.ts';
import { holdsScreen, schemesScreen } from './controls.tsx';
import { padSetupScreen, StickTest } from './pad.tsx';
import { savesScreen } from './saves.tsx';

const MARKS_SCORES = 'A score made with it is marked.';

function pictureScreen(flow: Flow): Menu {
  const { preferences } = flow;
  return withBack(flow, {
    name: 'picture',
    heading: 'Picture and sound',
    layout: 'wide',
    items: [
      {
        label: 'Fullscreen',
        hint: 'F11 and Alt+Enter switch it too.',
        value: preferences.isFullscreen ? 'On' : 'Off',
        adjust: () => preferences.toggleFullscreen(),
      },
      oneOf(flow, 'Quality', 'quality', ['auto', ...QUALITIES], 'Auto follows how fast this machine draws.'),
      slider(flow, 'Volume', 'masterVolume'),
      slider(flow, 'Music', 'musicVolume'),
      slider(flow, 'Effects', 'effectsVolume'),
      onOrOff(flow, 'Frame time', 'frameTime', 'Shows how long frames take, and how much is in them.'),
    ],
  });
}

function padScreen(flow: Flow): Menu {
  const pad = flow.devices.latestPad;
  const drift = 'Raise it until the dot stays in the middle when you let go.';
  const rumble = slider(flow, 'Rumble', 'rumble', 'Not every pad has it.');
  return withBack(flow, {
    name: 'pad',
    heading: 'Pad',
    layout: 'wide',
    body: <StickTest source={pad} settings={flow.preferences.settings} />,
    items: [
      slider(flow, 'Left dead zone', 'leftDeadZone', drift),
      slider(flow, 'Right dead zone', 'rightDeadZone', drift),
      {
        ...rumble,
        adjust(step) {
          rumble.adjust?.(step);
          flow.rumble(1);
        },
      },
      slider(
        flow,
        'Aim assist',
        'aimAssist',
        'In caves, draws the aim to a target that it nearly points at.',
      ),
      oneOf(
        flow,
        'Symbols',
        'padSymbols',
        ['auto', ...PAD_FAMILIES],
        'Auto goes by the name that the pad gives.',
      ),
      {
        label: 'Set up this pad',
        hint: pad ? 'For a pad whose buttons are in the wrong places.' : 'Press a button on the pad first.',
        activate: () => pad && flow.open(padSetupScreen(flow, pad)),
      },
    ],
  });
}

function accessScreen(flow: Flow): Menu {
  return withBack(flow, {
    name: 'access',
    heading: 'Access',
    layout: 'wide',
    body: (
      <p class="aside">None of these locks anything away, and each can be changed in the middle of play.</p>
    ),
    items: [
      slider(flow, 'Game speed', 'gameSpeed', MARKS_SCORES),
      oneOf(flow, 'Damage taken', 'damage', DAMAGE_LEVELS, MARKS_SCORES),
      onOrOff(
        flow,
        'Auto-fire',
        'autoFire',
        `The ship always fires; the suit, when aimed at a foe. ${MARKS_SCORES}`,
      ),
      link(flow, 'Hold or toggle', holdsScreen, 'For every action that lasts while its button is held.'),
      onOrOff(flow, 'Shake', 'shake', 'Whether blasts shake the picture.'),
      onOrOff(flow, 'Flashing', 'flashing', 'Off removes flashes and blinking, and softens blasts.'),
      slider(flow, 'Background', 'background', 'Dims all that cannot touch you.'),
      slider(flow, 'Text size', 'textSize'),
      onOrOff(flow, 'Captions', 'captions', 'Names the sounds that tell you something, and their side.'),
    ],
  });
}

export function optionsScreen(flow: Flow): Menu {
  return withBack(flow, {
    name: 'options',
    heading: 'Options',
    items: [
      link(flow, 'Picture and sound', pictureScreen, 'Fullscreen, quality and volume.'),
      link(flow, 'Controls', schemesScreen, 'Rebind keys, mouse and pad.'),
      link(flow, 'Pad', padScreen, 'Dead zones, rumble, aim assist and symbols.'),
      link(flow, 'Access', accessScreen, 'Game speed, less damage, larger text, captions and more.'),
      link(flow, 'Saves', savesScreen, 'Export and import.'),
    ],
  });
}
