/** The high-score tables, and the entering of a name. */
import type { JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../game/core/mode.ts';
import { LONGEST_NAME, tableOf, type Records, type Score } from '../../shared/records.ts';
import { PAD } from '../input/buttons.ts';
import type { Flow } from './flow.ts';
import { withBack } from './items.tsx';
import type { Menu, MenuItem, Screen } from './menu.ts';
import { replayScreen } from './shooter/replays.tsx';
import { capitalised, spaced } from './widgets.tsx';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.';
/** With its two other keys, the keyboard fills its rows exactly. */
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

function highScoreReplaysScreen(flow: Flow, difficulty: Difficulty): Menu {
  return withBack(flow, {
    name: 'best-runs',
    heading: capitalised(difficulty),
    layout: 'wide',
    items: tableOf(flow.book.records, difficulty).map(({ name, score, replay }, place) => ({
      label: `${place + 1}. ${name}`,
      value: spaced(score),
      hint: replay === null ? 'It has no replay.' : 'Choose it to see its replay.',
      activate: () => replay !== null && flow.open(() => replayScreen(flow, replay)),
    })),
  });
}

export function scoresScreen(flow: Flow): Menu {
  const { records, trouble } = flow.book;
  return withBack(flow, {
    name: 'scores',
    heading: 'High scores',
    start: DIFFICULTIES.indexOf(flow.preferences.settings.difficulty),
    items: DIFFICULTIES.map((difficulty) => ({
      label: capitalised(difficulty),
      hint: trouble ?? (tableOf(records, difficulty).length > 0 ? 'Choose it for the replays.' : undefined),
      activate: () => flow.open(() => highScoreReplaysScreen(flow, difficulty)),
      detail: <ScoreTable records={records} difficulty={difficulty} />,
    })),
  });
}

/** The name that was last used is offered, and gives way to the first letter that is entered. */
export function nameScreen(flow: Flow, score: Score, then: (entered: Score) => void): Screen {
  let name = flow.book.records.lastName;
  let isOffered = true;

  function type(letter: string): void {
    name = `${isOffered ? '' : name}${letter}`.slice(0, LONGEST_NAME);
    isOffered = false;
  }

  function rubOut(): void {
    name = name.slice(0, -1);
    isOffered = false;
  }

  function done(): void {
    const entered = { ...score, name: name.trim() || '-' };
    flow.book.enter(entered);
    flow.close();
    then(entered);
  }

  const items: MenuItem[] = [
    ...LETTERS.split('').map((letter) => ({ label: letter, activate: () => type(letter) })),
    { label: 'Del', activate: rubOut },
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
      else if (button === 'Backspace' || button === PAD.right) rubOut();
      else if (button === PAD.menu) done();
      else return false;
      return true;
    },
  });
}
