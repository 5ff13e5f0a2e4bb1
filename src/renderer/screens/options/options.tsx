import { DAMAGE_LEVELS, PAD_FAMILIES, QUALITIES, TURNS } from '../../../shared/settings.ts';
import type { Needs, NeedsOf } from '../../play/services.ts';
import { link, withBack } from '../../ui/items.tsx';
import type { Menu } from '../../ui/menu.ts';
import { holdsScreen, schemesScreen } from './controls.tsx';
import { forgetLayoutItems, padSetupScreen, StickTest } from './pad.tsx';
import { savesScreen } from './saves.tsx';
import { oneOf, onOrOff, slider } from './setting-items.tsx';

type Deps = Needs<'devices' | 'menus' | 'preferences' | 'rumble'> &
  NeedsOf<typeof holdsScreen | typeof forgetLayoutItems | typeof savesScreen | typeof oneOf>;

const MARKS_SCORES = 'A score made with it is marked.';

function pictureScreen(deps: Deps): Menu {
  const { preferences } = deps;
  return withBack(deps.menus, {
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
      oneOf(deps, 'Quality', 'quality', ['auto', ...QUALITIES], 'Auto follows how fast this machine draws.'),
      oneOf(deps, 'Turn picture', 'turn', TURNS, 'By 90°, for a screen that stands upright.'),
      slider(deps, 'Volume', 'masterVolume'),
      slider(deps, 'Music', 'musicVolume'),
      slider(deps, 'Effects', 'effectsVolume'),
      onOrOff(deps, 'Frame time', 'frameTime', 'Shows how long frames take, and how much is in them.'),
    ],
  });
}

function padScreen(deps: Deps): Menu {
  const pad = deps.devices.latestPad;
  const drift = 'Raise it until the dot stays in the middle when you let go.';
  const rumble = slider(deps, 'Rumble', 'rumble', 'Not every pad has it.');
  return withBack(deps.menus, {
    name: 'pad',
    heading: 'Pad',
    layout: 'wide',
    body: <StickTest source={pad} settings={deps.preferences.settings} />,
    items: [
      slider(deps, 'Left dead zone', 'leftDeadZone', drift),
      slider(deps, 'Right dead zone', 'rightDeadZone', drift),
      {
        ...rumble,
        adjust(step) {
          rumble.adjust?.(step);
          deps.rumble(1);
        },
      },
      slider(
        deps,
        'Aim assist',
        'aimAssist',
        'In caves, draws the aim to a target that it nearly points at.',
      ),
      oneOf(
        deps,
        'Symbols',
        'padSymbols',
        ['auto', ...PAD_FAMILIES],
        'Auto goes by the name that the pad gives.',
      ),
      {
        label: 'Set up this pad',
        hint: pad ? 'For a pad whose buttons are in the wrong places.' : 'Press a button on the pad first.',
        activate: () => pad && deps.menus.open(padSetupScreen(deps, pad)),
      },
      ...forgetLayoutItems(deps),
    ],
  });
}

function accessScreen(deps: Deps): Menu {
  return withBack(deps.menus, {
    name: 'access',
    heading: 'Access',
    layout: 'wide',
    body: (
      <p class="aside">None of these locks anything away, and each can be changed in the middle of play.</p>
    ),
    items: [
      slider(deps, 'Game speed', 'gameSpeed', `Slows everything, to give you more time. ${MARKS_SCORES}`),
      oneOf(deps, 'Damage taken', 'damage', DAMAGE_LEVELS, `From every blow, in both modes. ${MARKS_SCORES}`),
      onOrOff(
        deps,
        'Auto-fire',
        'autoFire',
        `The ship always fires; the suit, when aimed at a foe. ${MARKS_SCORES}`,
      ),
      link(
        deps.menus,
        'Hold or toggle',
        () => holdsScreen(deps),
        'For every action that lasts while its button is held.',
      ),
      onOrOff(
        deps,
        'Scanner always on',
        'scanner',
        'In the caves: wires, weights, armour and what creatures want.',
      ),
      onOrOff(
        deps,
        'Gauges always on',
        'gauges',
        'In the caves: keeps the gauges and the goal on the screen.',
      ),
      onOrOff(deps, 'Shake', 'shake', 'Whether blasts shake the picture.'),
      onOrOff(deps, 'Flashing', 'flashing', 'Off removes flashes and blinking, and softens blasts.'),
      slider(deps, 'Background', 'background', 'Dims all that cannot touch you.'),
      slider(deps, 'Text size', 'textSize'),
      onOrOff(deps, 'Captions', 'captions', 'Names the sounds that tell you something, and their side.'),
    ],
  });
}

function partnerScreen(deps: Deps): Menu {
  const rumble = slider(deps, 'Player 2: rumble', 'partnerRumble');
  return withBack(deps.menus, {
    name: 'two-explorers',
    heading: 'Two explorers',
    layout: 'wide',
    body: <p class="aside">In any cave, a second player joins by holding Menu on another pad.</p>,
    items: [
      onOrOff(
        deps,
        'Friendly fire',
        'friendlyFire',
        'Whether shots, blasts and crashes harm a partner. Blasts always push.',
      ),
      oneOf(deps, 'Player 2: damage', 'partnerDamage', DAMAGE_LEVELS, MARKS_SCORES),
      onOrOff(deps, 'Player 2: auto-fire', 'partnerAutoFire', `When aimed at a foe. ${MARKS_SCORES}`),
      slider(deps, 'Player 2: aim assist', 'partnerAimAssist'),
      {
        ...rumble,
        adjust(step) {
          rumble.adjust?.(step);
          deps.rumble(1, 1);
        },
      },
    ],
  });
}

export function optionsScreen(deps: Deps): Menu {
  return withBack(deps.menus, {
    name: 'options',
    heading: 'Options',
    items: [
      link(deps.menus, 'Picture and sound', () => pictureScreen(deps), 'Fullscreen, quality and volume.'),
      link(deps.menus, 'Controls', () => schemesScreen(deps), 'Rebind keys, mouse and pad.'),
      link(deps.menus, 'Pad', () => padScreen(deps), 'Dead zones, rumble, aim assist and symbols.'),
      link(
        deps.menus,
        'Access',
        () => accessScreen(deps),
        'Game speed, less damage, larger text, captions and more.',
      ),
      link(
        deps.menus,
        'Two explorers',
        () => partnerScreen(deps),
        'Friendly fire, and the second player’s assists.',
      ),
      link(deps.menus, 'Saves', () => savesScreen(deps), 'Export, import, and earlier games.'),
    ],
  });
}
