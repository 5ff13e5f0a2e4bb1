/** The screens between the title and play, where there may be a save to go on from. */
import type { JSX } from 'preact';
import type { SaveName } from '../../shared/vault.ts';
import { CAMPAIGN_SLOTS, type Slot } from '../app/stores/saves.ts';
import type { Flow } from './flow.ts';
import { withBack } from './items.tsx';
import type { Menu } from './menu.ts';
import { clockTime } from './widgets.tsx';

export const SAVE_TITLES: Record<SaveName, string> = {
  'slot-1': 'Slot 1',
  'slot-2': 'Slot 2',
  'slot-3': 'Slot 3',
  shooter: 'Shooter',
  expedition: 'Expedition',
};

export function SlotCard({ slot: { save, trouble } }: { slot: Slot }): JSX.Element | null {
  if (!save && trouble === null) return null;
  return (
    <div class="card">
      {save?.label.picture && <img src={save.label.picture} alt="" />}
      {save && <div class="heading">{save.label.place}</div>}
      {save && <div class="label">Played {clockTime(save.label.tick)}</div>}
      {trouble !== null && <p role="alert">{trouble}</p>}
    </div>
  );
}

function continueScreen(flow: Flow, name: SaveName, startAnew: () => void): Menu {
  const slot = flow.saves.slot(name);
  return withBack(flow, {
    name: 'continue',
    heading: SAVE_TITLES[name],
    body: <SlotCard slot={slot} />,
    items: [
      ...(slot.save ? [{ label: 'Continue', activate: () => flow.load(name) }] : []),
      ...(slot.isLocked
        ? []
        : [
            {
              label: 'New game',
              hint: slot.save ? 'It will take the place of this save.' : undefined,
              activate: startAnew,
            },
          ]),
    ],
  });
}

/** Starts anew at once, unless there is a save to offer or something to tell. */
export function offerSave(flow: Flow, name: SaveName, startAnew: () => void): void {
  const { save, trouble } = flow.saves.slot(name);
  if (save || trouble !== null) flow.open(() => continueScreen(flow, name, startAnew));
  else startAnew();
}

export function slotsScreen(flow: Flow): Menu {
  return withBack(flow, {
    name: 'slots',
    heading: 'Exile',
    items: CAMPAIGN_SLOTS.map((name) => {
      const slot = flow.saves.slot(name);
      return {
        label: SAVE_TITLES[name],
        hint: slot.save || slot.trouble !== null ? undefined : 'Empty. Starts a new game.',
        detail: <SlotCard slot={slot} />,
        activate: () => offerSave(flow, name, () => flow.play('exile', name)),
      };
    }),
  });
}
