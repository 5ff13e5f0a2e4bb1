/** The screens between the title and play, where there may be a save to go on from. */
import type { JSX } from 'preact';
import type { SaveName } from '../../shared/vault.ts';
import type { Slot } from '../app/saves.ts';
import type { Flow } from './flow.ts';
import type { Menu } from './menu.ts';
import { clockTime } from './widgets.tsx';

const CAMPAIGN_SLOTS: readonly SaveName[] = ['slot-1', 'slot-2', 'slot-3'];

function SlotCard({ slot: { save, trouble } }: { slot: Slot }): JSX.Element {
  return (
    <div class="card">
      {save?.label.picture && <img src={save.label.picture} alt="" />}
      {save && <div class="heading">{save.label.place}</div>}
      {save && <div class="label">Played {clockTime(save.label.tick)}</div>}
      {trouble !== null && <p role="alert">{trouble}</p>}
    </div>
  );
}

function continueScreen(flow: Flow, name: SaveName, heading: string, startAnew: () => void): Menu {
  const slot = flow.saves.slot(name);
  return {
    name: 'continue',
    heading,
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
      { label: 'Back', activate: () => flow.close() },
    ],
    back: () => flow.close(),
  };
}

/** Starts anew at once, unless there is a save to offer or something to tell. */
export function offerSave(flow: Flow, name: SaveName, heading: string, startAnew: () => void): void {
  const { save, trouble } = flow.saves.slot(name);
  if (save || trouble !== null) flow.open(() => continueScreen(flow, name, heading, startAnew));
  else startAnew();
}

export function slotsScreen(flow: Flow): Menu {
  return {
    name: 'slots',
    heading: 'Exile',
    items: CAMPAIGN_SLOTS.map((name, index) => {
      const slot = flow.saves.slot(name);
      const label = `Slot ${index + 1}`;
      return {
        label,
        hint: slot.save || slot.trouble !== null ? undefined : 'Empty. Starts a new game.',
        detail: <SlotCard slot={slot} />,
        activate: () => offerSave(flow, name, label, () => flow.play('exile', name)),
      };
    }),
    back: () => flow.close(),
  };
}
