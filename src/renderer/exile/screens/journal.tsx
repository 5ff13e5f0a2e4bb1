import type { Point } from '../../../game/core/maths.ts';
import { goalsOf, currentPuzzle, secretsOf } from '../../../game/exile/rules/journal.ts';
import { explorersOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Notes } from '../../../game/runner/notes.ts';
import type { Needs } from '../../play/services.ts';
import { Icon } from '../../ui/icon.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import { withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { errandsOf } from '../hud/goals.ts';
import { crewTally, lapTime } from '../hud/news.ts';
import { RewardList } from './reward-list.tsx';
import { nearbySigns } from '../hud/notices.ts';
import { friezesOf } from '../friezes.ts';

type Deps = Needs<'art' | 'menus'>;

function passage(texts: readonly string[]): MenuItem['detail'] {
  return (
    <div class="entries">
      {texts.map((text) => (
        <p>
          <Prompted text={text} scheme="exile" />
        </p>
      ))}
    </div>
  );
}

function goalItem(world: ReadonlyWorld, { isFinished }: Notes): MenuItem {
  const { secretsFound, secrets } = secretsOf(world);
  const tally = `Secrets found: ${secretsFound} of ${secrets}.`;
  const errands = errandsOf(world);
  const needed = goalsOf(world).filter((goal) => !errands.includes(goal));
  const goals = isFinished ? ['Finished. The lease is ended.', tally] : needed;
  const crew = crewTally(world);
  return {
    label: 'Goal',
    hint: secretsFound > 0 && !isFinished ? tally : undefined,
    detail: passage([
      ...(goals.length > 0 ? goals : ['Find the way out.']),
      ...(crew ? [`${crew.text}.`] : []),
    ]),
  };
}

function errandItems(world: ReadonlyWorld): MenuItem[] {
  const errands = errandsOf(world);
  const hint = 'The ending does not wait for these.';
  return errands.length === 0 ? [] : [{ label: 'Errands', hint, detail: passage(errands) }];
}

function hintItems(world: ReadonlyWorld, place: Point, notes: Notes): MenuItem[] {
  const room = currentPuzzle(world, place);
  if (!room?.id) return [];
  const { id, hints } = room;
  const asked = notes.hints[id] ?? 0;
  const left = hints.length - asked;
  const offer = left === 1 ? 'The last hint is the answer.' : 'Choose this for a hint. It costs nothing.';
  return [
    {
      label: `Hints: ${asked} of ${hints.length}`,
      hint: left > 0 ? offer : undefined,
      detail: passage(hints.slice(0, asked)),
      activate: () => (notes.hints[id] = Math.min(hints.length, asked + 1)),
    },
  ];
}

function noticeItems(world: ReadonlyWorld, place: Point): MenuItem[] {
  const texts = nearbySigns(world, place).map(({ type, text }) =>
    type === 'speaker' ? `${world.content.voice}: ${text}` : text,
  );
  return texts.length === 0 ? [] : [{ label: 'Signs and voices here', detail: passage(texts) }];
}

function courseItems({ content, bestTimes }: ReadonlyWorld): MenuItem[] {
  const times = [...bestTimes].flatMap(([id, ticks]) => {
    const course = content.things.get(id);
    return course?.type === 'flag' ? `${course.title ?? id}: ${lapTime(ticks)}. Par is ${course.par} s.` : [];
  });
  return times.length === 0 ? [] : [{ label: 'Best times', detail: passage(times) }];
}

function perkItems({ art }: Deps, world: ReadonlyWorld): MenuItem[] {
  const { perks } = explorersOf(world)[0].suit;
  return perks.length === 0 ? [] : [{ label: 'Your suit', detail: <RewardList art={art} rewards={perks} /> }];
}

function relicItems({ art }: Deps, world: ReadonlyWorld): MenuItem[] {
  const { relics } = explorersOf(world)[0].suit;
  const tiles = friezesOf(relics).map((name) => <Icon art={art} name={name} />);
  return relics === 0 ? [] : [{ label: `Jade tiles: ${relics}`, detail: <div class="friezes">{tiles}</div> }];
}

/** Newest first. */
function logItems({ journal, content }: ReadonlyWorld): MenuItem[] {
  return journal.toReversed().flatMap((id) => {
    const spec = content.things.get(id);
    return spec?.type === 'log' || spec?.type === 'crew'
      ? [{ label: spec.title, detail: passage([spec.text]) }]
      : [];
  });
}

export function journalScreen(deps: Deps, world: ReadonlyWorld, place: Point, notes: Notes): Menu {
  return withBack(deps.menus, {
    name: 'journal',
    heading: currentPuzzle(world, place)?.name ?? 'Journal',
    items: [
      goalItem(world, notes),
      ...hintItems(world, place, notes),
      ...noticeItems(world, place),
      ...errandItems(world),
      ...courseItems(world),
      ...perkItems(deps, world),
      ...relicItems(deps, world),
      ...logItems(world),
    ],
  });
}
