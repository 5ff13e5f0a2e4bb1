/** Players' levels on the disk: reading one with the files that it references, and detecting changes to them. */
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
import { withFileErrors, readSource } from './files.ts';

const LEVEL_NAME = /(?<!\.schema)\.(ya?ml|tmx|tmj|json|txt)$/i;
/** Windows leaves these in a folder that looks empty. */
const SYSTEM_FILE = /^(desktop\.ini|thumbs\.db)$/i;
const MAX_FOLDER_DEPTH = 3;

/** Symbolic links are resolved first, so that none can escape the folder. */
function isFileWithin(folder: string, path: string): boolean {
  try {
    return realpathSync(path).startsWith(join(realpathSync(folder), sep)) && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Appends each path that it looks up to `tried`, whether or not the file exists. */
export function readLevel(path: string, tried: string[] = []): Source {
  const folder = dirname(resolve(path));
  tried.push(path);
  return withAttachments(readSource(path), (name) => {
    const attached = join(folder, name);
    tried.push(attached);
    return isFileWithin(folder, attached) ? readSource(attached) : null;
  });
}

/** Paths relative to the folder, with forward slashes. */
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

/** Copies the starter levels, the tileset and the schemas, without overwriting. Returns the files written. */
export function copyKit(root: string, folder: string): string[] {
  const kit = join(root, 'resources/kit');
  const missing = filesIn(kit, MAX_FOLDER_DEPTH).filter((name) => !existsSync(join(folder, name)));
  return withFileErrors(folder, 'written', () =>
    missing.map((name) => {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      // Files in Electron's asar archive can be read, but not copied.
      writeFileSync(join(folder, name), readFileSync(join(kit, name)));
      return name;
    }),
  );
}

function storedChecksumOf(paths: readonly string[]): string {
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

/** The page's access to level files. It can request only those that are listed, or that have been opened for it. */
export class LevelAccess {
  /** For each level that has been opened, its path and then those of its attachments. */
  private readonly opened: string[][] = [];

  /** `root` is where the game is installed. */
  constructor(
    private readonly root: string,
    readonly folder: string,
  ) {}

  /** Copies the starter kit into the folder if that is missing or empty. */
  list(): LevelList {
    const { root, folder } = this;
    const found = existsSync(folder)
      ? withFileErrors(folder, 'read', () => filesIn(folder, MAX_FOLDER_DEPTH))
      : [];
    const names = found.some((name) => !SYSTEM_FILE.test(name)) ? found : copyKit(root, folder);
    return { folder, names: names.filter((name) => LEVEL_NAME.test(name)).toSorted() };
  }

  openListed(name: string): Launch {
    if (this.list().names.includes(name)) return this.open(join(this.folder, name));
    return { target: null, error: fileError(name, null, 'this is not in the levels folder').message };
  }

  open(path: string): Launch {
    const known = this.opened.findIndex(([first]) => first === path);
    const level = known < 0 ? this.opened.length : known;
    // Stamp first, so that a change during the read is detected next time.
    const before = storedChecksumOf([path]);
    const tried: string[] = [];
    this.opened[level] = tried;
    const watch = (): Watch => ({ level, stamp: `${before} ${storedChecksumOf(tried.slice(1))}`.trim() });
    try {
      return { target: readLevel(path, tried), watch: watch() };
    } catch (error) {
      if (error instanceof FileError) return { target: null, error: error.message, watch: watch() };
      throw error;
    }
  }

  /** Null if none of the level's files has changed since `stamp`. */
  reread({ level, stamp }: Watch): Launch | null {
    const paths = this.opened.at(level);
    return paths && storedChecksumOf(paths) !== stamp ? this.open(paths[0]) : null;
  }
}
