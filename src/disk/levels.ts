/** Players' levels on the disk: reading one with the files that it names, and noticing when any of them is saved. */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { withAttachments } from '../game/files/attachments.ts';
import { FileError, fileError } from '../game/files/problems.ts';
import type { Source } from '../game/files/source.ts';
import type { Launch, LevelList, Watch } from '../shared/launch.ts';
import { explained, readSource } from './files.ts';

const LEVEL_NAME = /(?<!\.schema)\.(ya?ml|tmx|tmj|json|txt)$/i;
const FOLDERS_DEEP = 3;

/** Links are followed first, so that one cannot lead out of the folder. */
function isFileWithin(folder: string, path: string): boolean {
  try {
    return realpathSync(path).startsWith(join(realpathSync(folder), sep)) && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Each path that is looked at is added to `tried`, whether or not there is a file. */
export function readLevel(path: string, tried: string[] = []): Source {
  const folder = dirname(resolve(path));
  tried.push(path);
  return withAttachments(readSource(path), (name) => {
    const attached = join(folder, name);
    tried.push(attached);
    return isFileWithin(folder, attached) ? readSource(attached) : null;
  });
}

/** Paths from the folder, with forward slashes. */
function filesIn(folder: string, depth: number): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => {
      if (!entry.isDirectory()) return [entry.name];
      return depth > 1
        ? filesIn(join(folder, entry.name), depth - 1).map((name) => `${entry.name}/${name}`)
        : [];
    });
}

/** Copies the starter levels, the tileset and the schemas. It writes over nothing, and returns what it has written. */
export function copyKit(root: string, folder: string): string[] {
  const kit = join(root, 'resources/kit');
  const missing = filesIn(kit, FOLDERS_DEEP).filter((name) => !existsSync(join(folder, name)));
  return explained(folder, 'written', () =>
    missing.map((name) => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      // Electron's archive can be read from, but not copied from.
      writeFileSync(join(folder, name), readFileSync(join(kit, name)));
      return name;
    }),
  );
}

function stampOf(paths: readonly string[]): string {
  const stamps = paths.map((path) => {
    try {
      const { mtimeMs, size } = statSync(path);
      return `${mtimeMs}/${size}`;
    } catch {
      return 'none';
    }
  });
  return stamps.join(' ');
}

/** What the page may ask about levels. It can name only those that are listed, or that have been opened for it. */
export class LevelDesk {
  /** For each level that has been opened, its path and then those of its attachments. */
  private readonly opened: string[][] = [];

  /** `root` is where the game is installed. */
  constructor(
    private readonly root: string,
    readonly folder: string,
  ) {}

  /** The first time, the folder is made, with the kit in it. */
  list(): LevelList {
    const { root, folder } = this;
    if (!existsSync(folder)) copyKit(root, folder);
    const names = explained(folder, 'read', () => filesIn(folder, FOLDERS_DEEP));
    return { folder, names: names.filter((name) => LEVEL_NAME.test(name)).toSorted() };
  }

  openListed(name: string): Launch {
    if (this.list().names.includes(name)) return this.open(join(this.folder, name));
    return { target: null, error: fileError(name, null, 'this is not in the levels folder').message };
  }

  open(path: string): Launch {
    const known = this.opened.findIndex(([first]) => first === path);
    const level = known < 0 ? this.opened.length : known;
    // Taken first, so that a save during the reading is noticed next time.
    const before = stampOf([path]);
    const tried: string[] = [];
    this.opened[level] = tried;
    const watch = (): Watch => ({ level, stamp: `${before} ${stampOf(tried.slice(1))}`.trim() });
    try {
      return { target: readLevel(path, tried), watch: watch() };
    } catch (error) {
      if (error instanceof FileError) return { target: null, error: error.message, watch: watch() };
      throw error;
    }
  }

  /** Null if nothing of it has been saved since. */
  reread({ level, stamp }: Watch): Launch | null {
    const paths = this.opened.at(level);
    return paths && stampOf(paths) !== stamp ? this.open(paths[0]) : null;
  }
}
