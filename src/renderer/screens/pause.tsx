import type { Session } from '../app/session.ts';
import { promptsFor } from '../input/prompts.ts';
import type { Flow } from './flow.ts';
import type { Menu, MenuItem } from './menu.ts';
import { optionsScreen } from './options.tsx';

function confirmScreen(flow: Flow, label: string, confirm: () => void): Menu {
  return {
    name: 'confirm',
    heading: 'Give up this run?',
    items: [
      { label: 'Keep playing', activate: () => flow.close() },
      { label, hint: 'Your progress in it will be lost.', activate: confirm },
    ],
    back: () => flow.close(),
  };
}

export function pauseScreen(flow: Flow, { run, saveName }: Session, isPadLost: boolean): Menu {
  const guarded = (label: string, action: () => void): MenuItem => ({
    label,
    activate: () => flow.open(() => confirmScreen(flow, label, action)),
  });
  const { status } = flow.saves;
  const saving: MenuItem[] = [
    { label: 'Save', hint: status?.text, activate: () => void flow.save() },
    {
      label: 'Save and quit',
      hint: status?.text,
      activate: () => void flow.saveAndQuit(),
    },
  ];
  const canLeaveSafely = saveName !== null && !status?.hasFailed;
  return {
    name: 'paused',
    heading: 'Paused',
    body: (
      <dl>
        {Object.values(promptsFor(run.world.mode, flow.device)).map((prompt) => (
          <div>
            <dt>{prompt?.does}</dt>
            <dd>
              <kbd>{prompt?.label}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    ),
    items: [
      {
        label: 'Resume',
        hint: isPadLost ? 'The pad was unplugged. Plug it in, or press Enter.' : undefined,
        activate: () => flow.resume(),
      },
      { label: 'Options', activate: () => flow.open(() => optionsScreen(flow)) },
      guarded('Restart', () => flow.restart()),
      ...(saveName === null ? [] : saving),
      ...(canLeaveSafely ? [] : [guarded('Quit to title', () => flow.showTitle())]),
    ],
    back: () => flow.resume(),
  };
}
