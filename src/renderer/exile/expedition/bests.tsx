import type { JSX } from 'preact';
import type { Difficulty } from '../../../game/core/mode.ts';
import { bestFlights, type Flight, type Records } from '../../../shared/records.ts';
import { capitalised, clockTime, spaced } from '../../ui/widgets.tsx';

interface Props {
  readonly records: Records;
  readonly difficulty: Difficulty;
  /** The row to pick out. */
  readonly latest?: Flight | null;
}

export function Bests({ records, difficulty, latest }: Props): JSX.Element {
  const flights = bestFlights(records, difficulty);
  if (flights.length === 0)
    return <p class="aside">No run has been scored on {capitalised(difficulty)} yet.</p>;
  return (
    <table class="bests">
      <thead>
        <tr>
          <th>Planet</th>
          <th>Seed</th>
          <th>Home in</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        {flights.map((flight) => (
          <tr class={flight === latest ? 'gold' : ''}>
            <td>{flight.planet}</td>
            <td>{flight.seed}</td>
            <td>{flight.hasWon ? clockTime(flight.ticks) : '–'}</td>
            <td>
              {flight.isShared && <span class="label">2P </span>}
              {flight.isAssisted && <span class="label">assisted </span>}
              {spaced(flight.score)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
