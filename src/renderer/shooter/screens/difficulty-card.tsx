import type { JSX } from 'preact';
import type { Contest, Difficulty } from '../../../game/core/mode.ts';
import { furthestOn, isDescent, tableOf } from '../../../shared/records.ts';
import type { Needs } from '../../play/services.ts';
import { Fact, spaced } from '../../ui/widgets.tsx';
import { ShowroomView } from './showroom-view.tsx';
import type { ShowroomPlayer } from './showroom.ts';
import { lastChoices } from './last-choices.ts';

type Deps = Needs<'art' | 'book' | 'content' | 'preferences'>;

const DESCRIPTIONS: Record<Difficulty, { readonly suits: string; readonly about: string }> = {
  easy: { suits: 'For a first flight', about: 'Thin, slow fire with wide gaps, and a thick hull.' },
  normal: { suits: 'For a fair fight', about: 'The blockade as it was built. Expect to need a few tries.' },
  hard: { suits: 'For veterans', about: 'Denser patterns, which call for focus, and less hull.' },
  extreme: { suits: 'For the record', about: 'Every gun that they have. Nobody is expected back.' },
};

interface Props {
  readonly deps: Deps;
  readonly showrooms: ShowroomPlayer;
  readonly contest: Contest;
  readonly difficulty: Difficulty;
}

/** A preview of the same enemies on the given difficulty, with the player's records for it. */
export function DifficultyCard({ deps, showrooms, contest, difficulty }: Props): JSX.Element {
  const [ship] = lastChoices(deps).ships;
  const showroom = showrooms.showing({ shows: 'fire', difficulty, ship });
  const { suits, about } = DESCRIPTIONS[difficulty];
  const scores = tableOf(deps.book.records, { contest, difficulty, day: null });
  const furthest = isDescent(contest) && furthestOn(deps.book.records, difficulty);
  return (
    <div class="exhibit">
      <ShowroomView deps={deps} showroom={showroom} />
      <div class="card">
        <div class="heading">{suits}</div>
        <p>{about}</p>
        <dl>
          <Fact name="Hull">{showroom.world.content.ships[ship].hull} hits</Fact>
          <Fact name="Your best">{scores.length > 0 ? spaced(scores[0].score) : 'None yet'}</Fact>
          {furthest && (
            <Fact name="Furthest">{furthest.hasWon ? 'All the way down' : `Stage ${furthest.stage}`}</Fact>
          )}
        </dl>
      </div>
    </div>
  );
}
