import { isMenuButton, PAD } from '../../input/buttons.ts';
import type { Needs } from '../../play/services.ts';
import type { MenuItem, Screen } from '../../ui/menu.ts';

/** Any seed of this many digits fits 32 bits. */
const LONGEST_SEED = 9;

/** A keypad, which also takes the keyboard's digits. */
export function seedScreen({ menus }: Needs<'menus'>, choose: (seed: number) => void): Screen {
  let digits = '';
  const type = (digit: string): void => void (digits = (digits + digit).slice(0, LONGEST_SEED));
  const backspace = (): void => void (digits = digits.slice(0, -1));
  const done = (): void => (digits === '' ? undefined : choose(Number(digits)));
  const key = (digit: string): MenuItem => ({ label: digit, activate: () => type(digit) });
  const items = [
    ...'123456789'.split('').map(key),
    { label: 'Del', activate: backspace },
    key('0'),
    { label: 'Go', activate: done },
    { label: 'Back', activate: () => menus.close() },
  ];
  return () => ({
    name: 'seed',
    heading: 'Choose a seed',
    body: (
      <div class="card">
        <output>{digits}</output>
        <span class="aside">The same seed is the same planet, for anyone.</span>
      </div>
    ),
    items,
    columns: 3,
    back: () => menus.close(),
    capture({ button, character }) {
      if (character !== undefined && /\d/.test(character)) {
        type(character);
        menus.focus(items.findIndex(({ activate }) => activate === done));
      } else if (digits !== '' && (button === 'Backspace' || button === PAD.right)) backspace();
      else if (digits !== '' && button !== 'Escape' && isMenuButton(button, 'pause')) done();
      else return false;
      return true;
    },
  });
}
