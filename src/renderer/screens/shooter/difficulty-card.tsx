import type { JSX } from 'preact';
import type { Difficulty } from '../../../game/core/mode.ts';
import { tableOf } from '../../../shared/records.ts';
import type { Flow } from '../flow.ts';
import { Fact, spaced } from '../widgets.tsx';
import { ShowroomView } from './showroom-view.tsx';
import type { ShowroomWindow } from './showroom.ts';
import { usualChoices } from './usual.ts';

const DESCRIPTIONS: Record<Difficulty, { readonly suits: string; readonly about: string }> = {
  easy: { suits: 'For a first flight', about: 'Thin, slow fire with wide gaps, and a thick hull.' },
  normal: { suits: 'For a fair fight', about: 'The blockade as it was built. Expect to need a few tries.' },
  hard: { suits: 'For veterans', about: 'Denser patterns, which call for focus, and less hull.' },
  extreme: { suits: 'For the record', about: 'Every gun that they have. Nobody is expected back.' },
};

interface Props {
  readonly flow: Flow;
  readonly showrooms: ShowroomWindow;
  readonly difficulty: Difficulty;
}

/** The same enemies on each difficulty, and how the player has fared there. */
export function DifficultyCard({ flow, showrooms, difficulty }: Props): JSX.Element {
  const [ship] = usualChoices(flow).ships;
  const showroom = showrooms.showing({ shows: 'fire', difficulty, ship });
  const { suits, about } = DESCRIPTIONS[difficulty];
  const scores = tableOf(flow.book.records, difficulty);
  const furthest = scores.some(({ hasWon }) => hasWon)
    ? 'All the way down'
    : `Stage ${Math.max(...scores.map(({ stage }) => stage))}`;
  return (
    <div class="exhibit">
      <ShowroomView flow={flow} showroom={showroom} />
      <div class="card">
        <div class="heading">{suits}</div>
        <p>{about}</p>
        <dl>
          <Fact name="Hull">{showroom.world.content.ships[ship].hull} hits</Fact>
          <Fact name="Your best">{scores.length > 0 ? spaced(scores[0].score) : 'None yet'}</Fact>
          {scores.length > 0 && <Fact name="Furthest">{furthest}</Fact>}
        </dl>
      </div>
    </div>
  );
}
