/** Drag and drop of files onto the window. */
import { withAttachments } from '../../game/files/attachments.ts';
import { FileError } from '../../game/files/problems.ts';
import { kindOfFile } from '../../game/runner/file-kind.ts';
import type { Source } from '../../game/files/source.ts';
import type { Launch } from '../../shared/launch.ts';
import { sourceOf } from './choose-file.ts';
import type { Platform } from './platform.ts';

/** Resolves to the level if its file has changed since the last call, and otherwise to null. */
export type Reread = () => Promise<Launch | null>;

/** Only some browsers can read a dropped file again after it has changed. */
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

function isPlayable(source: Source): boolean {
  try {
    return !['tileset', 'template'].includes(kindOfFile(source));
  } catch {
    return false;
  }
}

/** A page cannot read a file's folder, so a map's tilesets are looked up among the files dropped with it. */
async function launchOf(files: readonly File[]): Promise<Launch> {
  try {
    const readable = files.filter(({ type }) => files.length === 1 || !type.startsWith('image/'));
    const sources = await Promise.all(readable.map(sourceOf));
    const beside = (path: string): Source | null =>
      sources.find(({ name }) => name === path.split('/').at(-1)) ?? null;
    const level = sources.find(isPlayable) ?? sources.at(0);
    return level
      ? { target: withAttachments(level, beside) }
      : { target: null, error: 'None of these is a level.' };
  } catch (error) {
    return {
      target: null,
      error: error instanceof FileError ? error.message : `${files[0].name}: cannot be read`,
    };
  }
}

async function levelAmong(files: readonly File[]): Promise<File | undefined> {
  const verdicts = await Promise.all(files.map((file) => sourceOf(file).then(isPlayable, () => false)));
  return files[verdicts.indexOf(true)];
}

function createRereader(files: readonly File[], items: readonly DroppedItem[]): Reread {
  const storedChecksumOf = (all: readonly File[]): string =>
    all.map(({ lastModified, size }) => [lastModified, size]).join();
  // File handles can be requested only during the drop event.
  const handles = Promise.all(items.map(async (item) => item.getAsFileSystemHandle?.().catch(() => null)));
  let stamp = storedChecksumOf(files);
  return async () => {
    const known = (await handles).filter((handle) => handle instanceof FileSystemFileHandle);
    const latest = await Promise.all(known.map((handle) => handle.getFile()));
    if (latest.length !== files.length || storedChecksumOf(latest) === stamp) return null;
    stamp = storedChecksumOf(latest);
    return launchOf(latest);
  };
}

export function onDrop(platform: Platform, listener: (launch: Launch, reread?: Reread) => void): void {
  async function open(files: readonly File[], reread: Reread): Promise<void> {
    const level = files.length === 1 ? files[0] : await levelAmong(files);
    // The desktop build uses the level's path: it finds related files itself, and is not allowed file handles.
    const fromDisk = level && (await platform.openDropped(level));
    if (fromDisk) listener(fromDisk);
    else listener(await launchOf(files), reread);
  }
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.files ?? []);
    const items = Array.from(event.dataTransfer?.items ?? []).filter(({ kind }) => kind === 'file');
    if (files.length > 0) void open(files, createRereader(files, items));
  });
}
