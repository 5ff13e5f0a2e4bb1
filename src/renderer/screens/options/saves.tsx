/** Exporting and importing saves. */
import type { Source } from '../../../game/files/source.ts';
import { SAVE_NAMES, type SaveName } from '../../../shared/vault.ts';
import { slotOf } from '../../app/stores/saves.ts';
import { chooseFile } from '../../platform/choose-file.ts';
import type { Flow } from '../flow.ts';
import { link, withBack } from '../items.tsx';
import type { Menu, Screen } from '../menu.ts';
import { SAVE_TITLES, SlotCard } from '../saved-games.tsx';

function exportScreen(flow: Flow): Menu {
  const { saves } = flow;
  const names = SAVE_NAMES.filter((name) => saves.slot(name).save);
  return withBack(flow, {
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

function destinationScreen(flow: Flow, file: Source, fits: readonly SaveName[]): Menu {
  const { saves } = flow;
  const isFree = (name: SaveName): boolean => !saves.slot(name).isLocked && name !== flow.savingTo;
  const names = fits.filter(isFree);
  return withBack(flow, {
    name: 'destination',
    heading: 'Import to',
    body: names.length === 0 && (
      <p role="alert">Its place is in use. Leave the run that you are playing first.</p>
    ),
    // An empty slot if there is one, and otherwise the way back.
    start: [...names.map((name) => saves.slot(name).save), null].indexOf(null),
    items: names.map((name) => ({
      label: SAVE_TITLES[name],
      hint: saves.slot(name).save ? 'The save shown here will become a backup.' : 'Empty.',
      detail: <SlotCard slot={saves.slot(name)} />,
      activate() {
        void saves.import(name, file.text);
        flow.close();
      },
    })),
  });
}

function importScreen(flow: Flow): Screen {
  const { saves } = flow;
  let files: readonly Source[] = [];
  void saves.listExports().then((listed) => (files = listed));

  function offer(file: Source): void {
    const fits = saves.placesFor(file);
    if (fits) flow.open(() => destinationScreen(flow, file, fits));
  }

  return () =>
    withBack(flow, {
      name: 'import',
      heading: 'Import a save',
      layout: 'wide',
      items: [
        ...files.map((file) => ({
          label: file.name.replace(/\.\w+$/, ''),
          detail: <SlotCard slot={slotOf(file)} />,
          activate: () => offer(file),
        })),
        {
          label: 'Choose a file',
          hint: 'This needs a keyboard or a mouse. In the installed game, files in Documents/Farfall are listed above.',
          activate: () =>
            void chooseFile().then(
              (file) => file && offer(file),
              (error) => flow.notices.fail('Not imported', error),
            ),
        },
      ],
    });
}

export function savesScreen(flow: Flow): Menu {
  const { saves } = flow;
  return withBack(flow, {
    name: 'saves',
    heading: 'Saves',
    items: [
      link(flow, 'Export', exportScreen, 'Makes a copy to keep, or to take to another machine.'),
      { label: 'Import', activate: () => flow.open(importScreen(flow)) },
      ...(saves.hasFolder ? [{ label: 'Open the folder', activate: () => void saves.openFolder() }] : []),
    ],
  });
}
