/** Exporting and importing saves. */
import type { JSX } from 'preact';
import type { Source } from '../../../game/files/source.ts';
import { asImported } from '../../../game/runner/save/import-save.ts';
import { readSave } from '../../../game/runner/save/read-save.ts';
import { SAVE_NAMES, type SaveName } from '../../../shared/save-store.ts';
import { filesScreen } from '../../play/files.tsx';
import { destinationScreen, earlierGamesScreen, SAVE_TITLES, SlotCard } from '../../play/saved-games.tsx';
import type { Needs } from '../../play/services.ts';
import { slotOf, slotsFor } from '../../profile/saves.ts';
import { link, withBack } from '../../ui/items.tsx';
import type { Menu } from '../../ui/menu.ts';

type Deps = Needs<'content' | 'menus' | 'notices' | 'platform' | 'runs' | 'saves'>;

function exportScreen(deps: Deps): Menu {
  const { saves } = deps;
  const names = SAVE_NAMES.filter((name) => saves.slot(name).save);
  return withBack(deps.menus, {
    name: 'export',
    heading: 'Export a save',
    body: names.length === 0 && <p class="aside">Nothing has been saved yet.</p>,
    items: names.map((name) => ({
      label: SAVE_TITLES[name],
      detail: <SlotCard slot={saves.slot(name)} />,
      activate: () => void saves.export(name),
    })),
  });
}

function offerImport(deps: Deps, file: Source): void {
  const { saves, notices } = deps;
  try {
    const run = readSave(file, deps.content);
    const importTo = (name: SaveName): void => {
      deps.menus.close();
      void saves.put(name, asImported(run, file)).then((isPut) => isPut && notices.tell('Imported'));
    };
    const fits = slotsFor(run).filter((name) => name !== deps.runs.savingTo);
    deps.menus.open(() => destinationScreen(deps, 'Import to', fits, importTo));
  } catch (error) {
    notices.fail('Not imported', error);
  }
}

export function savesScreen(deps: Deps): Menu {
  const { saves } = deps;
  const cardOf = (file: Source): JSX.Element => <SlotCard slot={slotOf(file)} />;
  return withBack(deps.menus, {
    name: 'saves',
    heading: 'Saves',
    items: [
      link(
        deps.menus,
        'Export',
        () => exportScreen(deps),
        'Makes a copy to keep, or to take to another machine.',
      ),
      {
        label: 'Import',
        activate: () => deps.menus.open(filesScreen(deps, 'save', (file) => offerImport(deps, file), cardOf)),
      },
      link(
        deps.menus,
        'Earlier games',
        () => earlierGamesScreen(deps, SAVE_NAMES),
        'Those that you have replaced.',
      ),
      ...(saves.hasFolder ? [{ label: 'Open the folder', activate: () => void saves.openFolder() }] : []),
    ],
  });
}
