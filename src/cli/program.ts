import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { FileError } from '../game/files/problems.ts';
import { checkAnyFile } from './check.ts';
import { copyKit, readLevel } from '../disk/levels.ts';
import { contentOf, levelsFolder, type Installation } from './installation.ts';
import { startDesktop, startWeb } from './launch.ts';
import { ClosedPipe, print, printWarnings } from './output.ts';
import { openRun, play, wholeNumber, withPlayOptions, type PlayOptions } from './play.ts';
import { UsageError } from './target.ts';

const BAD_FILE = 1;
const BAD_CALL = 2;
const LAST_PORT = 65_535;

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_CALL;
  } else if (error instanceof UsageError) {
    console.error(`farfall: ${error.message}`);
    process.exitCode = BAD_CALL;
  } else if (error instanceof FileError) {
    console.error(error.message);
    process.exitCode = BAD_FILE;
  } else if (!(error instanceof ClosedPipe)) {
    throw error;
  }
}

function check(root: string, paths: readonly string[]): void {
  for (const path of paths) {
    try {
      const { kind, warnings } = checkAnyFile(readLevel(path), contentOf(root));
      printWarnings(warnings);
      print(`${path}: a valid ${kind} file`);
    } catch (error) {
      report(error);
    }
  }
}

function versionOf(root: string): string {
  return (JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string }).version;
}

export function createProgram(installation: Installation): Command {
  const { root } = installation;
  const program = new Command('farfall')
    .exitOverride()
    .description('Starts the game: at the title, or in the level or save that is named.')
    .version(versionOf(root))
    .helpCommand(true)
    .argument('[target]', 'a built-in level or a file')
    .action((target?: string) => startDesktop(installation, target));
  program
    .command('web')
    .description('serve the game to a browser on this computer')
    .argument('[target]', 'a built-in level or a file')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, LAST_PORT))
    .action((target: string | undefined, { port }: { port?: number }) =>
      startWeb(installation, target, port),
    );
  program
    .command('check')
    .description('validate caves, Tiled maps, stages, saves, replays, settings and inputs files')
    .argument('<files...>')
    .action((paths: string[]) => check(root, paths));
  program
    .command('kit')
    .description('copy the starter levels, the Tiled tileset and the JSON Schemas, over nothing')
    .argument('[folder]', 'by default, the levels folder')
    .action((folder: string = levelsFolder()) =>
      print(`${folder}: ${copyKit(root, folder).length} files written`),
    );
  withPlayOptions(program.command('run'))
    .description('play with no window, and print the summary as JSON')
    .action(
      (target: string, options: PlayOptions) => void play(openRun(target, options, contentOf(root)), options),
    );
  return program;
}

/** Runs a command on this process's arguments, and turns its errors into messages and an exit status. */
export async function execute(program: Command): Promise<void> {
  // Ignore a closed pipe while printing help.
  process.stdout.on('error', () => {});
  // `atomically` handles these to clean up, but handlers need the event loop, which a run blocks.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.removeAllListeners(signal);
  await program.exitOverride().parseAsync().catch(report);
}
