/**
 * Packs the app for each system round a stub of Electron. That checks the configuration, the fuses and what
 * goes into the app. It makes nothing that could be run.
 */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { listPackage, statFile } from '@electron/asar';
import { beforeAll, expect, test } from 'vitest';
import { CHECKOUT } from '../../tools/checkout.ts';
import { filesUnder, ROOT } from '../../tools/paths.ts';
import { run, useFolder } from '../support/command.ts';
import { FUSE_MARK, FUSE_WIRE, plist, windowsProgram } from '../support/electron-stub.ts';

const folder = useFolder();
const MAC = 'Electron.app/Contents';
const macHelper = (name: string) => ({
  [`${MAC}/Frameworks/${name}.app/Contents/Info.plist`]: plist(name),
  [`${MAC}/Frameworks/${name}.app/Contents/MacOS/${name}`]: '',
});

const SYSTEMS = [
  {
    flag: '--linux',
    stub: { electron: FUSE_WIRE, 'resources/.keep': '', 'locales/en-US.pak': '' },
    program: 'linux-unpacked/farfall',
    resources: 'linux-unpacked/resources',
  },
  {
    flag: '--win',
    stub: { 'electron.exe': windowsProgram(), 'resources/.keep': '', 'locales/en-US.pak': '' },
    program: 'win-unpacked/Farfall.exe',
    resources: 'win-unpacked/resources',
  },
  {
    flag: '--mac',
    stub: {
      [`${MAC}/Info.plist`]: plist('Electron'),
      [`${MAC}/MacOS/Electron`]: '',
      [`${MAC}/Resources/.keep`]: '',
      [`${MAC}/Frameworks/Electron Framework.framework/Electron Framework`]: FUSE_WIRE,
      [`${MAC}/Frameworks/Electron Framework.framework/Versions/A/Resources/en.lproj/locale.pak`]: '',
      ...macHelper('Electron Helper'),
    },
    program: 'mac/Farfall.app/Contents/Frameworks/Electron Framework.framework/Electron Framework',
    resources: 'mac/Farfall.app/Contents/Resources',
  },
];

beforeAll(() => CHECKOUT.build());

test.for(SYSTEMS)('packed with $flag, the app holds what the game needs and nothing else', (system) => {
  const [stub, output] = ['stub', 'dist'].map((name) => join(folder, system.flag.slice(2), name));
  for (const [path, bytes] of Object.entries<string | Buffer | undefined>(system.stub)) {
    mkdirSync(dirname(join(stub, path)), { recursive: true });
    writeFileSync(join(stub, path), bytes ?? '');
  }
  // Signing needs a Mac.
  const unsigned = ['-c.mac.identity=null', '-c.electronFuses.resetAdHocDarwinSignature=false'];
  const options = [
    system.flag,
    '--dir',
    '--x64',
    `-c.electronDist=${stub}`,
    `-c.directories.output=${output}`,
  ];
  const { status, stdout, stderr } = run('npx', ['electron-builder', ...options, ...unsigned]);
  expect(status, stdout + stderr).toBe(0);

  const resources = join(output, system.resources);
  const asar = join(resources, 'app.asar');
  const packed = listPackage(asar, { isPack: false })
    .map((path) => path.slice(1))
    .filter((path) => !('files' in statFile(asar, path)));
  const folders = ['out/main', 'out/preload', 'out/renderer', 'resources/kit'];
  const needed = folders.flatMap((part) => filesUnder(join(ROOT, part)));
  expect(packed.toSorted()).toEqual(
    [...needed.map((file) => relative(ROOT, file)), 'package.json'].toSorted(),
  );
  expect(packed.filter((path) => /^out.*\.(map|ts|yaml)$/.test(path))).toEqual([]);
  expect(
    readdirSync(resources)
      .filter((name) => !['icon.icns', '.keep'].includes(name))
      .toSorted(),
  ).toEqual(['THIRD-PARTY-LICENCES.md', 'app.asar']);
  expect(readFileSync(join(resources, 'THIRD-PARTY-LICENCES.md'), 'utf8')).toMatch(
    /Open Font License.*## howler.*## pixi\.js/s,
  );

  // Run as Node, cookies, NODE_OPTIONS, inspect, integrity, only asar, snapshot, file privileges.
  const program = readFileSync(join(output, system.program), 'latin1');
  expect(program.split(FUSE_MARK)[1].slice(2, 10)).toBe('00001100');
});
