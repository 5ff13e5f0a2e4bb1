/** Name entry for a high score. */
import medal from '../../../../resources/backdrops/medal.svg';
import { LONGEST_NAME, placeOf, type Score } from '../../../shared/records.ts';
import { isMenuButton, PAD } from '../../input/buttons.ts';
import type { Needs } from '../../play/services.ts';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import { spaced } from '../../ui/widgets.tsx';
import { paintShip } from '../pictures/crafts.ts';
import { Picture } from '../pictures/picture.tsx';
import { ordinal, titleOfTable } from './contest-names.ts';

type Deps = Needs<'art' | 'book' | 'content' | 'menus'>;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.';
/** The letters, with Del and Done, fill the on-screen keyboard's rows exactly. */
const COLUMNS = 10;
/** Where the ship is on the medal. */
const EMBLEM = { x: 0, y: -85, scale: 2 };

/** Name entry. It starts with the last name used, which the first letter entered replaces. */
export function nameScreen(deps: Deps, score: Score): Screen {
  let name = deps.book.records.lastName;
  let isOffered = true;

  function type(letter: string): void {
    name = `${isOffered ? '' : name}${letter}`.slice(0, LONGEST_NAME);
    isOffered = false;
  }

  function backspace(): void {
    name = name.slice(0, -1);
    isOffered = false;
  }

  function done(): void {
    deps.book.name(score, name.trim() || '-');
    deps.menus.close();
  }

  const items: MenuItem[] = [
    ...LETTERS.split('').map((letter) => ({ label: letter, activate: () => type(letter) })),
    { label: 'Del', activate: backspace },
    { label: 'Done', activate: done },
  ];
  return () => ({
    name: 'name',
    heading: 'A high score',
    layout: 'poster',
    picture: (
      <Picture
        deps={deps}
        backdrop={medal}
        shows="medal"
        paint={(brush) => paintShip(brush, score.ships[0], EMBLEM)}
      >
        <b class="placing">{ordinal(placeOf(deps.book.records, score))}</b>
      </Picture>
    ),
    body: (
      <div class="entry">
        <span class="label">{titleOfTable(score)}</span>
        <b class="gold">{spaced(score.score)}</b>
        <output class={isOffered ? 'offered' : ''}>{name}</output>
      </div>
    ),
    items,
    columns: COLUMNS,
    start: items.length - 1,
    capture({ button, character }) {
      if (character !== undefined && /[\p{L}\p{N} .-]/u.test(character)) type(character.toUpperCase());
      else if (button === 'Backspace' || button === PAD.right) backspace();
      else if (isMenuButton(button, 'pause')) done();
      else return false;
      return true;
    },
  });
}
