import type { JSX } from 'preact';
import type { ModeName } from '../../game/core/mode.ts';
import type { Session } from '../app/session.ts';
import { Prompted } from './caps.tsx';
import { journalScreen } from './exile/journal.tsx';
import { mapScreen } from './exile/map.tsx';
import type { Flow } from './flow.ts';
import { confirmScreen, link } from './items.tsx';
import type { Menu, MenuItem } from './menu.ts';
import { optionsScreen } from './options/options.tsx';

const REMINDERS: Record<ModeName, Record<string, string>> = {
  shooter: { move: 'Fly', fire: 'Fire', focus: 'Focus', special: 'Special weapon', bomb: 'Bomb' },
  exile: {
    move: 'Thrust',
    aim: 'Aim',
    fire: 'Fire, or throw',
    boost: 'Boost',
    grab: 'Grab, or let go',
    pocket: 'Stow, or take out',
    call: 'Send or call Tuppence',
    remember: 'Remember this place',
    marks: 'Teleport; hold: choose',
    weapons: 'Last weapon; hold: choose',
    use: 'Read, or ring a bell',
    map: 'Map and hints',
  },
};

function Reminders({ session, isSharingKeys }: { session: Session; isSharingKeys: boolean }): JSX.Element {
  const { mode } = session.run.world;
  const reminders = { ...REMINDERS[mode], ...(session.rewinder && { rewind: 'Rewind' }) };
  return (
    <dl>
      {Object.entries(reminders).map(([action, does]) => (
        <div>
          <dt>{does}</dt>
          <dd>
            <Prompted text={`{${action}}`} scheme={mode} />
            {isSharingKeys && <Prompted text={` · 2P {${action}}`} scheme="second" />}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function bookItems(flow: Flow, { world, notes }: Session['run']): MenuItem[] {
  if (world.mode !== 'exile') return [];
  return [
    { label: 'Map', activate: () => flow.open(mapScreen(flow, world, notes, () => flow.close())) },
    link(
      flow,
      'Journal',
      () => journalScreen(flow, world, notes),
      'Your goal, hints, and what you have read.',
    ),
  ];
}

function replayPauseScreen(flow: Flow, session: Session): Menu {
  function takeOver(): void {
    session.takeOver();
    flow.resume();
  }
  const canTakeOver = session.run.world.outcome === 'playing';
  return {
    name: 'paused',
    heading: 'Replay',
    items: [
      { label: 'Resume', activate: () => flow.resume() },
      ...(canTakeOver
        ? [{ label: 'Take over', hint: 'Fly on from here, as practice.', activate: takeOver }]
        : []),
      link(flow, 'Options', optionsScreen),
      { label: 'Quit to title', activate: () => flow.showTitle() },
    ],
    back: () => flow.resume(),
  };
}

export function pauseScreen(flow: Flow, session: Session, isPadLost: boolean): Menu {
  if (session.viewing) return replayPauseScreen(flow, session);
  const { run, saveName } = session;
  const guarded = (label: string, activate: () => void): MenuItem =>
    link(flow, label, () =>
      confirmScreen(flow, 'Give up this run?', 'Keep playing', {
        label,
        hint: 'Your progress in it will be lost.',
        activate,
      }),
    );
  const saving: MenuItem[] = [
    { label: 'Save', activate: () => void flow.save() },
    { label: 'Save and quit', activate: () => void flow.saveAndQuit() },
  ];
  const canLeaveSafely = saveName !== null && !flow.saves.hasFailed;
  return {
    name: 'paused',
    heading: 'Paused',
    body: <Reminders session={session} isSharingKeys={flow.seating.second === 'shared-keys'} />,
    items: [
      {
        label: 'Resume',
        hint: isPadLost ? 'A pad was unplugged. Plug it in, or press Enter.' : undefined,
        activate: () => flow.resume(),
      },
      ...bookItems(flow, run),
      link(flow, 'Options', optionsScreen),
      run.tape?.isPractice
        ? { label: 'Restart', activate: () => flow.restart() }
        : guarded('Restart', () => flow.restart()),
      ...(saveName === null ? [] : saving),
      ...(canLeaveSafely ? [] : [guarded('Quit to title', () => flow.showTitle())]),
    ],
    back: () => flow.resume(),
  };
}
