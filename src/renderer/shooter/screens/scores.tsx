/** The high-score tables and name entry. */
import type { JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../../game/core/mode.ts';
import { LONGEST_NAME, tableOf, type Records, type Score } from '../../../shared/records.ts';
import { isMenuButton, PAD } from '../../input/buttons.ts';
import type { Needs } from '../../play/services.ts';
import { withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem, Screen } from '../../ui/menu.ts';
import { capitalised, spaced } from '../../ui/widgets.tsx';
import { replayScreen } from './replays.tsx';

type Deps = Needs<'book' | 'menus' | 'notices' | 'platform' | 'preferences' | 'replays' | 'runs'>;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.';
/** The letters, with Del and Done, fill the on-screen keyboard's rows exactly. */
const COLUMNS = 10;

interface TableProps {
  readonly records: Records;
  readonly difficulty: Difficulty;
  readonly latest?: Score;
}

export function ScoreTable({ records, difficulty, latest }: TableProps): JSX.Element {
  const scores = tableOf(records, difficulty);
  if (scores.length === 0) return <p class="aside">No scores yet.</p>;
  return (
    <table class="scores">
      {scores.map((score, place) => (
        <tr aria-current={score === latest ? 'location' : undefined}>
          <td>{place + 1}</td>
          <th>{score.name}</th>
          <td class="gold">{spaced(score.score)}</td>
          <td>{score.hasWon ? 'Down' : `Stage ${score.stage}`}</td>
          <td>
            {[score.ships.length > 1 && '2P', score.isAssisted && 'Assisted'].filter(Boolean).join(' ')}
          </td>
        </tr>
      ))}
    </table>
  );
}

function highScoreReplaysScreen(deps: Deps, difficulty: Difficulty): Screen {
  void deps.replays.refresh();
  function itemOf(score: Score, place: number): MenuItem {
    const { name, replay, isNamed } = score;
    const row = { label: `${place + 1}. ${name}`, value: spaced(score.score) };
    if (!isNamed)
      return {
        ...row,
        hint: 'Choose it to give it its name.',
        activate: () => deps.menus.open(nameScreen(deps, score)),
      };
    if (replay === null || !deps.replays.names.includes(replay)) return { ...row, hint: 'It has no replay.' };
    return {
      ...row,
      hint: 'Choose it to see its replay.',
      activate: () => deps.menus.open(() => replayScreen(deps, replay)),
    };
  }
  return () =>
    withBack(deps.menus, {
      name: 'best-runs',
      heading: capitalised(difficulty),
      layout: 'wide',
      items: tableOf(deps.book.records, difficulty).map(itemOf),
    });
}

export function scoresScreen(deps: Deps): Menu {
  const { records, trouble } = deps.book;
  return withBack(deps.menus, {
    name: 'scores',
    heading: 'High scores',
    start: DIFFICULTIES.indexOf(deps.preferences.settings.difficulty),
    items: DIFFICULTIES.map((difficulty) => ({
      label: capitalised(difficulty),
      hint: trouble ?? (tableOf(records, difficulty).length > 0 ? 'Choose it for the replays.' : undefined),
      activate: () => deps.menus.open(highScoreReplaysScreen(deps, difficulty)),
      detail: <ScoreTable records={records} difficulty={difficulty} />,
    })),
  });
}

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
    layout: 'keyboard',
    body: (
      <div class="entry">
        <output>{name}</output>
        <span class="gold">{spaced(score.score)}</span>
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
