/** The screen from which an expedition is launched or resumed. */
import type { JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../../game/core/mode.ts';
import { STAKES } from '../../../game/exile/worldgen/expedition.ts';
import { KIT_NAMES, kitNamed, KITS, type KitName } from '../../../game/exile/worldgen/kits.ts';
import { SlotCard } from '../../play/saved-games.tsx';
import type { Needs } from '../../play/services.ts';
import { fullDateOf, today } from '../../ui/days.ts';
import { beside, withBack } from '../../ui/items.tsx';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import { capitalised, spaced } from '../../ui/widgets.tsx';
import { ART_BUNDLE } from '../units.ts';
import { RewardList } from '../screens/reward-list.tsx';
import { Bests } from './bests.tsx';
import { launch, newSeed } from './launch.ts';
import { isUnlocked } from './scorer.ts';
import { seedScreen } from './seed-entry.tsx';

type Deps = Needs<'art' | 'book' | 'content' | 'menus' | 'runs' | 'saves'>;

const TEMPERS: Record<Difficulty, string> = {
  easy: 'The suit mends by itself, and the stalker sleeps late.',
  normal: 'The suit mends halfway.',
  hard: 'Blows take more, and the stalker is restless.',
  extreme: 'Blows take more, and the stalker is nearly awake.',
};

function KitCard({ deps: { art, book }, kit }: { deps: Deps; kit: KitName }): JSX.Element {
  const { weapon, perk } = KITS[kit];
  const locked = KIT_NAMES.filter((each) => !isUnlocked(book.records, each));
  return (
    <div class="card">
      <div class="heading">{capitalised(kit)}</div>
      <RewardList art={art} rewards={[weapon, perk]} />
      {locked.length > 0 && <div class="label">Still to earn</div>}
      {locked.map((each) => (
        <div class="aside">
          <b>{capitalised(each)}</b> {KITS[each].lock?.text}
        </div>
      ))}
    </div>
  );
}

function Briefing(): JSX.Element {
  return (
    <div class="card">
      <p>Go down, take the core from whatever guards it, and haul it back to the ship.</p>
      <p class="aside">
        The suit has a few rescues, and then the run is lost. Something down there is asleep, for now.
      </p>
    </div>
  );
}

export function lobbyScreen(deps: Deps, firstKit?: string): Screen {
  const { menus, book, saves } = deps;
  const latest = book.records.flights.at(-1);
  let difficulty = latest?.difficulty ?? 'normal';
  let kit = kitNamed(firstKit ?? latest?.kit);

  function launchers(): MenuItem[] {
    const best = Math.max(
      0,
      ...book.records.flights.flatMap(({ seed, score }) => (seed === today() ? score : [])),
    );
    return [
      { label: 'New planet', activate: () => launch(deps, newSeed(deps), { difficulty, kit }) },
      {
        label: 'Today’s planet',
        hint: `The same for everyone on ${fullDateOf(today())}.${best > 0 ? ` Your best is ${spaced(best)}.` : ''}`,
        activate: () => launch(deps, today(), { difficulty, kit }),
      },
      {
        label: 'Choose a seed',
        activate: () => menus.open(seedScreen(deps, (seed) => launch(deps, seed, { difficulty, kit }))),
      },
    ];
  }

  function choices(): MenuItem[] {
    const { rescues } = STAKES[difficulty];
    const harder = (step: number): void => void (difficulty = beside(DIFFICULTIES, difficulty, step));
    const kits = KIT_NAMES.filter((each) => isUnlocked(book.records, each));
    const nextKit = (step: number): void => void (kit = beside(kits, kit, step));
    const bests = <Bests records={book.records} difficulty={difficulty} />;
    return [
      {
        label: 'Difficulty',
        value: capitalised(difficulty),
        hint: `${rescues || 'No'} rescues. ${TEMPERS[difficulty]}`,
        detail: bests,
        adjust: harder,
        activate: () => harder(1),
      },
      {
        label: 'Kit',
        value: capitalised(kit),
        detail: <KitCard deps={deps} kit={kit} />,
        adjust: nextKit,
        activate: () => nextKit(1),
      },
      { label: 'Bests', hint: `On ${capitalised(difficulty)}.`, detail: bests },
    ];
  }

  return () => {
    const slot = saves.slot('expedition');
    const resume = {
      label: 'Continue',
      detail: <SlotCard slot={slot} />,
      activate: () => deps.runs.load('expedition'),
    };
    return withBack(menus, {
      name: 'expedition',
      heading: 'Expedition',
      body: slot.trouble === null ? <Briefing /> : <SlotCard slot={slot} />,
      items: [...(slot.save ? [resume] : []), ...(slot.isLocked ? [] : launchers()), ...choices()],
      advance: () => void deps.art.request(ART_BUNDLE),
    });
  };
}
