import { hashOfBytes } from '../../files/checksum.ts';
import { decode } from '../../files/codec.ts';
import type { StateOf } from '../../core/mode.ts';
import { EXILE } from '../../exile/mode.ts';
import { LayoutChange } from '../../exile/progress/layout.ts';
import { resume } from '../../exile/progress/resume.ts';
import { readSuccessors, successorOf, migrateIds, type Successors } from '../../exile/progress/successors.ts';
import { createBareWorld } from '../../exile/rules/create.ts';
import type { ExileWorld } from '../../exile/rules/world.ts';
import { unseal, type Format } from '../../files/envelope.ts';
import { unpack } from '../../files/packing.ts';
import { fileError } from '../../files/problems.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { SHOOTER } from '../../shooter/mode.ts';
import type { ShooterWorld } from '../../shooter/rules/world.ts';
import { openCarried } from '../carried.ts';
import { campaignLevel, caveOf, startRun } from '../levels.ts';
import { SAVE_FROM_1 } from '../migrations/save-1.ts';
import { Tape } from '../replay/tape.ts';
import { caveRun, shooterRun, type AnyWorld, type Level, type Run } from '../run.ts';
import { SAVE, type Save, type SaveLabel } from './save-schema.ts';
import { hashOfFiles } from './write-save.ts';

export const SAVE_FORMAT: Format<Save> = {
  kind: 'save',
  migrations: [SAVE_FROM_1],
  schema: SAVE,
};

const NO_SUCCESSORS: Successors = { renamed: {}, implies: {}, retired: [] };

export function readLabel(source: Source): SaveLabel {
  return unseal(SAVE_FORMAT, source).label;
}

/** The snapshot's state, or null if its rules or files differ. The hash check takes the place of schema validation. */
function snapshotState<W extends AnyWorld>(
  name: string,
  { snapshot, files }: Save,
  signature: string,
): StateOf<W> | null {
  if (snapshot?.rules !== signature || snapshot.files !== hashOfFiles(files)) return null;
  const bytes = unpack(name, snapshot.state);
  return hashOfBytes(bytes) === snapshot.stateHash ? (decode(bytes) as StateOf<W>) : null;
}

/** Returns false on a desync. */
function playTape(world: ShooterWorld, tape: Tape): boolean {
  for (let tick = tape.firstTick; tick < tape.lastTick; tick++) {
    if (world.tick !== tick) return false;
    SHOOTER.step(world, tape.read(tick));
    world.events.length = 0;
    if (!tape.agreesWith(world)) return false;
  }
  return world.tick === tape.lastTick;
}

function resumeShooter(
  name: string,
  save: Save & { mode: 'shooter' },
  level: Level,
  content: ContentReader,
): Run {
  const fresh = openCarried(name, level, (carried) => startRun(carried, save.setup, content));
  const start = fresh.world;
  if (start.mode !== 'shooter') throw new Error('A level is of the mode that it was started in');
  const tape = Tape.unpacked(name, save.tape);
  const state = snapshotState<ShooterWorld>(name, save, fresh.signature());
  const world = state?.tick === tape.lastTick ? SHOOTER.restore(start.content, state) : start;
  if (world === start && !playTape(world, tape))
    throw fileError(name, null, 'this save is damaged: its inputs do not fit its stages; use another copy');
  return { ...shooterRun(world, fresh.level, save.setup, tape), notes: save.notes };
}

function resumeCave(
  name: string,
  save: Save & { mode: 'exile' },
  stored: Level,
  content: ContentReader,
): Run {
  const { level, cave } = openCarried(name, stored, (carried) => ({
    level: carried,
    cave: caveOf(carried, content),
  }));
  const successors = level.isCampaign ? readSuccessors(content('exile/successors.yaml')) : NO_SUCCESSORS;
  const signature = EXILE.signature(createBareWorld(cave, save.setup));
  const progress = migrateIds(save.progress, successors);
  const layout = new LayoutChange(progress.zones, cave);
  const world = resume(cave, progress, layout, snapshotState<ExileWorld>(name, save, signature));
  const { pins, hints } = save.notes;
  const notes = {
    ...save.notes,
    pins: pins.map((pin) => layout.follow(pin) ?? pin),
    hints: Object.fromEntries(
      Object.entries(hints).map(([id, count]) => [successorOf(successors, id), count]),
    ),
  };
  return { ...caveRun(world, level, save.setup), notes };
}

export function readSave(source: Source, content: ContentReader): Run {
  const { name } = source;
  const save = unseal(SAVE_FORMAT, source);
  const level = save.files
    ? { mode: save.mode, isCampaign: false, files: save.files }
    : campaignLevel(content);
  return save.mode === 'shooter'
    ? resumeShooter(name, save, level, content)
    : resumeCave(name, save, level, content);
}
