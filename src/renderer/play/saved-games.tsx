/** The save slot screens: continue, replace and earlier games. */
import type { JSX } from 'preact';
import type { Source } from '../../game/files/source.ts';
import type { SaveName } from '../../shared/save-store.ts';
import { CAMPAIGN_SLOTS, slotOf, type Slot } from '../profile/saves.ts';
import { askFirst, link, withBack } from '../ui/items.tsx';
import type { Menu, MenuItem } from '../ui/menu.ts';
import { clockTime } from '../ui/widgets.tsx';
import type { Needs } from './services.ts';

type Deps = Needs<'menus' | 'runs' | 'saves'>;

export const SAVE_TITLES: Record<SaveName, string> = {
  'slot-1': 'Slot 1',
  'slot-2': 'Slot 2',
  'slot-3': 'Slot 3',
  shooter: 'Arcade',
  endless: 'Endless',
  daily: 'Today’s run',
  'boss-rush': 'Boss rush',
  expedition: 'Expedition',
};

export function SlotCard({ slot: { save, trouble } }: { slot: Slot }): JSX.Element | null {
  if (!save && trouble === null) return null;
  const finished = save?.label.finished;
  return (
    <div class="card">
      {save?.label.picture && <img src={save.label.picture} alt="" />}
      {save && <div class="heading">{save.label.place}</div>}
      {save && <div class="label">Played {clockTime(save.label.tick)}</div>}
      {finished && (
        <div class="gold">
          Finished, with {finished.secretsFound} of {finished.secrets} secrets
        </div>
      )}
      {finished?.relics !== undefined && (
        <div class="label">
          Jade tiles: {finished.relics}. Endings: {finished.endings}
        </div>
      )}
      {trouble !== null && <p role="alert">{trouble}</p>}
    </div>
  );
}

/** The text shown beside a slot's name in a list. */
function summaryOf({ save, trouble }: Slot): string {
  if (save) return save.label.finished ? 'Finished' : clockTime(save.label.tick);
  return trouble === null ? 'Empty' : 'Damaged';
}

/** Skips the confirmation if the slot is empty. */
export function askToReplace(deps: Deps, name: SaveName, label: string, activate: () => void): void {
  const slot = deps.saves.slot(name);
  if (!slot.save) return activate();
  const hint = 'If it is replaced, it will be kept under Earlier games.';
  askFirst(deps.menus, 'Replace the saved game?', 'Keep it', {
    label,
    hint,
    detail: <SlotCard slot={slot} />,
    activate,
  });
}

function earlierGameScreen(deps: Deps, name: SaveName, earlier: Source): Menu {
  const { saves } = deps;
  const card = <SlotCard slot={slotOf(earlier)} />;
  const closing = (work: () => Promise<void>) => (): void => {
    deps.menus.close();
    void work();
  };
  const restore: MenuItem = {
    label: 'Restore',
    hint: `Puts it back in ${SAVE_TITLES[name]}.`,
    activate: () =>
      askToReplace(
        deps,
        name,
        'Restore',
        closing(() => saves.restore(name, earlier)),
      ),
  };
  const remove: MenuItem = {
    label: 'Delete',
    hint: 'Once deleted, it cannot be brought back.',
    detail: card,
    activate: closing(() => saves.removeEarlier(name, earlier)),
  };
  const canRestore = slotOf(earlier).save && !saves.slot(name).isLocked && name !== deps.runs.savingTo;
  return withBack(deps.menus, {
    name: 'earlier-game',
    heading: 'An earlier game',
    body: card,
    items: [
      ...(canRestore ? [restore] : []),
      { label: 'Delete', activate: () => askFirst(deps.menus, 'Delete this game?', 'Keep it', remove) },
    ],
  });
}

export function earlierGamesScreen(deps: Deps, names: readonly SaveName[]): Menu {
  const items = names.flatMap((name) =>
    deps.saves.earlierGames(name).map((earlier) => {
      const slot = slotOf(earlier);
      return {
        label: names.length > 1 ? SAVE_TITLES[name] : (slot.save?.label.place ?? 'Unreadable'),
        value: slot.save ? clockTime(slot.save.label.tick) : summaryOf(slot),
        detail: <SlotCard slot={slot} />,
        activate: () => deps.menus.open(() => earlierGameScreen(deps, name, earlier)),
      };
    }),
  );
  return withBack(deps.menus, {
    name: 'earlier',
    heading: 'Earlier games',
    body: <p class="aside">A game that is replaced is kept here until you delete it.</p>,
    items,
  });
}

/** Asks which slot to put a save in. */
export function destinationScreen(
  deps: Deps,
  heading: string,
  fits: readonly SaveName[],
  choose: (name: SaveName) => void,
  more: readonly MenuItem[] = [],
): Menu {
  const { saves } = deps;
  const names = fits.filter((name) => !saves.slot(name).isLocked);
  return withBack(deps.menus, {
    name: 'destination',
    heading,
    body: names.length === 0 && (
      <p role="alert">Its slot is in use. Leave the run that you are playing first.</p>
    ),
    // Focus an empty slot if there is one. Choosing a full one asks for confirmation.
    start: Math.max(
      0,
      names.findIndex((name) => !saves.slot(name).save),
    ),
    items: [
      ...names.map((name) => ({
        label: SAVE_TITLES[name],
        value: summaryOf(saves.slot(name)),
        detail: <SlotCard slot={saves.slot(name)} />,
        activate: () => askToReplace(deps, name, 'Replace', () => choose(name)),
      })),
      ...more,
    ],
  });
}

function continueScreen(deps: Deps, name: SaveName, startAnew: () => void, note?: string): Menu {
  const slot = deps.saves.slot(name);
  const hint = slot.save?.label.finished ? 'Go back down, for the secrets that are left.' : note;
  const newGame = { label: 'New game', activate: () => askToReplace(deps, name, 'New game', startAnew) };
  const earlier = link(
    deps.menus,
    'Earlier games',
    () => earlierGamesScreen(deps, [name]),
    'Those that this slot has held.',
  );
  return withBack(deps.menus, {
    name: 'continue',
    heading: SAVE_TITLES[name],
    body: <SlotCard slot={slot} />,
    items: [
      ...(slot.save ? [{ label: 'Continue', hint, activate: () => deps.runs.load(name) }] : []),
      ...(slot.isLocked ? [] : [newGame]),
      ...(deps.saves.earlierGames(name).length > 0 ? [earlier] : []),
    ],
  });
}

/**
 * Opens the continue screen if the slot has a save or an error, with `note` as the hint for Continue. Otherwise starts
 * a new game at once.
 */
export function offerSave(deps: Deps, name: SaveName, startAnew: () => void, note?: string): void {
  const { save, trouble } = deps.saves.slot(name);
  if (save || trouble !== null) deps.menus.open(() => continueScreen(deps, name, startAnew, note));
  else startAnew();
}

export function slotsScreen(deps: Deps & Needs<'preferences'>): Menu {
  return withBack(deps.menus, {
    name: 'slots',
    heading: 'Exile',
    start: Math.max(
      0,
      CAMPAIGN_SLOTS.findIndex((name) => name === deps.preferences.settings.lastSlot),
    ),
    items: CAMPAIGN_SLOTS.map((name) => {
      const slot = deps.saves.slot(name);
      return {
        label: SAVE_TITLES[name],
        value: summaryOf(slot),
        hint: slot.save || slot.trouble !== null ? undefined : 'Starts a new game.',
        detail: <SlotCard slot={slot} />,
        activate: () => offerSave(deps, name, () => deps.runs.play('exile', name)),
      };
    }),
  });
}
