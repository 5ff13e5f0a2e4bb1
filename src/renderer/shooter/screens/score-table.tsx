import type { JSX } from 'preact';
import { SCORES_KEPT, type Score } from '../../../shared/records.ts';
import { capitalised, spaced } from '../../ui/widgets.tsx';
import { stageTitle, winTitle } from './contest-names.ts';
import { dateOf } from '../../ui/days.ts';

/** What one view of the high scores lists. */
export interface Sheet {
  readonly title: string;
  readonly scores: readonly Score[];
  /** Whether each score is the best of another day, so that its date stands for its place. */
  readonly isByDay: boolean;
}

const COLUMNS = ['Name', 'Score', 'Ship', 'How far', 'Flags'];

export function rankIn({ scores, isByDay }: Sheet, index: number): string {
  const { day } = scores[index];
  return isByDay && day !== null ? dateOf(day) : String(index + 1);
}

/** `latest` is the score to point out. Places that nobody holds yet are ruled all the same. */
export function ScoreTable({ sheet, latest }: { sheet: Sheet; latest: string | null }): JSX.Element {
  const { scores, isByDay } = sheet;
  const vacancies = Math.max(0, SCORES_KEPT - scores.length);
  return (
    <table class="high-scores">
      <thead>
        <tr>
          {[isByDay ? 'Day' : 'Place', ...COLUMNS].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map(({ name, score, ships, contest, stage, hasWon, isAssisted, replay }, index) => (
          <tr aria-current={latest !== null && replay === latest ? 'location' : undefined}>
            <td>{rankIn(sheet, index)}</td>
            <th scope="row">{name}</th>
            <td class="gold">{spaced(score)}</td>
            <td>{capitalised(ships.at(0) ?? '')}</td>
            <td class={hasWon ? 'green' : ''}>{hasWon ? winTitle(contest) : stageTitle(contest, stage)}</td>
            <td>{[ships.length > 1 && '2P', isAssisted && 'Assisted'].filter(Boolean).join(' ')}</td>
          </tr>
        ))}
        {Array.from({ length: vacancies }, (_, index) => (
          <tr class="vacant">
            <td>{isByDay ? '–' : scores.length + index + 1}</td>
            <td colSpan={COLUMNS.length}>{scores.length + index === 0 && 'No scores yet'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
