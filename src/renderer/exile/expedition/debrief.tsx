/** The screen at the end of an expedition. */
import type { JSX } from 'preact';
import { keysOf } from '../../../game/core/lists.ts';
import type { Setup } from '../../../game/core/mode.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { scoreOf, scorePartsOf, type ScorePart } from '../../../game/exile/rules/expedition/score.ts';
import { isBossType } from '../../../game/exile/rules/kinds/kinds.ts';
import { ELEMENTS, type Cause } from '../../../game/exile/rules/things/damage.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { bestFlights } from '../../../shared/records.ts';
import type { Needs } from '../../play/services.ts';
import { Icon } from '../../ui/icon.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { capitalised, clockTime, Fact, spaced } from '../../ui/widgets.tsx';
import { iconOf } from '../rewards.ts';
import { Bests } from './bests.tsx';
import { FlightMap } from './flight-map.tsx';
import { launch, newSeed } from './launch.ts';
import { lobbyScreen } from './lobby.tsx';
import type { Scorer } from './scorer.ts';

type Deps = Needs<'art' | 'book' | 'content' | 'menus' | 'runs' | 'saves'>;

const PARTS: Record<ScorePart, string> = {
  depth: 'Depth',
  chambers: 'Chambers',
  relics: 'Jade tiles',
  guardian: 'Guardian',
  core: 'The core',
  rescues: 'Rescues unused',
  time: 'Time',
};

const HEADINGS = { won: 'The core is home', lost: 'Lost below', playing: 'Called off' };

const CULPRITS: Partial<Record<Cause, string>> = {
  fire: 'Fire',
  blast: 'An explosion',
  crash: 'Your own flying',
  player: 'Your own weapon',
  shot: 'A stray shot',
  core: 'The core, from above,',
  stalker: 'The stalker',
};

function isElement(cause: Cause): cause is (typeof ELEMENTS)[number] {
  return ELEMENTS.some((element) => element === cause);
}

function culpritOf(cause: Cause | null): string {
  if (cause === null) return 'Something';
  if (!isElement(cause) && isBossType(cause)) return 'The guardian';
  return CULPRITS[cause] ?? `${/^[aeiou]/.test(cause) ? 'An' : 'A'} ${cause}`;
}

function epitaphOf(world: ReadonlyWorld): string {
  const last = world.log.failures.at(-1);
  const time = clockTime(world.tick);
  if (world.outcome === 'playing') return `You called it off at ${time}.`;
  if (world.outcome === 'won' || !last) return `The core was aboard in ${time}.`;
  return `${culpritOf(last.cause)} ended it at ${time}, in ${regionAt(world.content, last).name}.`;
}

function Report({ deps, world, setup }: { deps: Deps; world: ReadonlyWorld; setup: Setup }): JSX.Element {
  const parts = scorePartsOf(world);
  return (
    <div class="flight-report">
      <FlightMap world={world} />
      <div class="card">
        <div class="heading">{world.content.name}</div>
        <div class="label">
          Seed {setup.seed} · {capitalised(setup.difficulty)}
        </div>
        <p>{epitaphOf(world)}</p>
        <div class="perks">
          {explorersOf(world)[0].suit.perks.map((perk) => (
            <Icon art={deps.art} name={iconOf(perk)} key={perk} />
          ))}
        </div>
        <dl>
          {keysOf(PARTS).map(
            (part) => parts[part] > 0 && <Fact name={PARTS[part]}>+ {spaced(parts[part])}</Fact>,
          )}
          <Fact name="Score">
            <b class="gold">{spaced(scoreOf(world))}</b>
          </Fact>
        </dl>
      </div>
    </div>
  );
}

function standingOf({ book }: Deps, scorer: Scorer | null): string | undefined {
  if (!scorer?.flight) return 'This run came from a file, and is not scored.';
  const place = bestFlights(book.records, scorer.flight.difficulty).indexOf(scorer.flight) + 1;
  if (place === 0) return undefined;
  return place === 1 ? 'Your best run.' : `Number ${place} in your bests.`;
}

function kitItems(deps: Deps, scorer: Scorer | null): MenuItem[] {
  const kits = scorer?.earned.map(capitalised) ?? [];
  if (kits.length === 0) return [];
  return [
    {
      label: kits.length > 1 ? 'New kits' : 'New kit',
      hint: `You have earned: ${kits.join(', ')}.`,
      activate: () => deps.runs.showTitle(lobbyScreen(deps, scorer?.earned.at(-1))),
    },
  ];
}

/** `scorer` is null for a run that is not scored. One that had no slot, such as a player's cave, is only played again. */
export function debriefScreen(
  deps: Deps,
  world: ReadonlyWorld,
  setup: Setup,
  scorer: Scorer | null,
  hadSlot: boolean,
): Menu {
  const { runs, book } = deps;
  const hint = hadSlot ? standingOf(deps, scorer) : undefined;
  const again: MenuItem[] = hadSlot
    ? [
        ...kitItems(deps, scorer),
        { label: 'New planet', hint, activate: () => launch(deps, newSeed(deps), setup) },
        { label: 'Same planet', hint, activate: () => runs.restart() },
        {
          label: 'Bests',
          hint,
          detail: <Bests records={book.records} difficulty={setup.difficulty} latest={scorer?.flight} />,
        },
      ]
    : [{ label: 'Play again', activate: () => runs.restart() }];
  return {
    name: 'results',
    layout: 'debrief',
    interrupts: true,
    heading: HEADINGS[world.outcome],
    body: <Report deps={deps} world={world} setup={setup} />,
    items: [...again, { label: 'Back to title', hint, activate: () => runs.showTitle() }],
  };
}
