/** The screen for picking a save or a replay file from outside the profile. */
import type { Source } from '../../game/files/source.ts';
import type { ExportKind } from '../../shared/bridge.ts';
import { chooseFile } from '../platform/choose-file.ts';
import { withBack } from '../ui/items.tsx';
import type { MenuItem, Screen } from '../ui/menu.ts';
import type { Needs } from './services.ts';

type Deps = Needs<'menus' | 'notices' | 'platform'>;

const HEADINGS: Record<ExportKind, string> = { save: 'Import a save', replay: 'Open a replay' };

export function filesScreen(
  deps: Deps,
  kind: ExportKind,
  choose: (file: Source) => void,
  detailOf?: (file: Source) => MenuItem['detail'],
): Screen {
  const { notices, platform } = deps;
  let files: readonly Source[] = [];
  void notices.attempt('Files cannot be listed', async () => void (files = await platform.listExports(kind)));
  const browse: MenuItem = {
    label: 'Choose a file',
    hint: 'This needs a keyboard or a mouse. In the installed game, files in Documents/Farfall are listed above.',
    activate: () =>
      void notices.attempt('Not opened', () => chooseFile().then((file) => file && choose(file))),
  };
  return () =>
    withBack(deps.menus, {
      name: 'import',
      heading: HEADINGS[kind],
      layout: 'wide',
      items: [
        ...files.map((file) => ({
          label: file.name.replace(/\.\w+$/, ''),
          detail: detailOf?.(file),
          activate: () => choose(file),
        })),
        browse,
      ],
    });
}
