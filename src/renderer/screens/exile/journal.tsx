import { goalsOf, puzzleAtHand } from '../../../game/exile/rules/journal.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import type { Notes } from '../../../game/runner/notes.ts';
import { LANDLORD } from '../../exile/hud/messages.ts';
import { crewTally } from '../../exile/hud/news.ts';
import { noticesAbout } from '../../exile/hud/notices.ts';
import { Prompted } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { withBack } from '../items.tsx';
import type { Menu, MenuItem } from '../menu.ts';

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

function goalItem(world: ExileWorld): MenuItem {
  const secrets = world.content.puzzles.filter(({ isSecret }) => isSecret);
  const found = secrets.filter(({ id }) => isSolved(world, id));
  const goals = goalsOf(world);
  const crew = crewTally(world);
  return {
    label: 'Goal',
    hint: found.length > 0 ? `Secrets found: ${found.length} of ${secrets.length}.` : undefined,
    detail: passage([...(goals.length > 0 ? goals : ['Find the way out.']), ...(crew ? [`${crew}.`] : [])]),
  };
}

function hintItems(world: ExileWorld, notes: Notes): MenuItem[] {
  const room = puzzleAtHand(world);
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

function noticeItems(world: ExileWorld): MenuItem[] {
  const texts = noticesAbout(world).map(({ type, text }) =>
    type === 'speaker' ? `${LANDLORD}: ${text}` : text,
  );
  return texts.length === 0 ? [] : [{ label: 'Signs and voices here', detail: passage(texts) }];
}

/** Newest first. */
function logItems({ explorer, content }: ExileWorld): MenuItem[] {
  return explorer.journal.toReversed().flatMap((id) => {
    const spec = content.things.get(id);
    return spec?.type === 'log' || spec?.type === 'crew'
      ? [{ label: spec.title, detail: passage([spec.text]) }]
      : [];
  });
}

export function journalScreen(flow: Flow, world: ExileWorld, notes: Notes): Menu {
  return withBack(flow, {
    name: 'journal',
    heading: 'Journal',
    items: [goalItem(world), ...hintItems(world, notes), ...noticeItems(world), ...logItems(world)],
  });
}
