import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { checksum as hash } from '../../../src/game/files/checksum.ts';
import { seal, storedChecksumOf } from '../../../src/game/files/envelope.ts';
import { saveFolder } from '../../../src/main/save-folder.ts';
import { SaveStore } from '../../../src/shared/save-store.ts';
import { run, tool, useFolder } from '../../support/command.ts';

const parent = useFolder();
const save = (number: number) => seal('save', { number });
let folder: string;
let vault: SaveStore;

beforeEach(async () => {
  folder = mkdtempSync(join(parent, 'saves-'));
  vault = new SaveStore(saveFolder(folder));
  await vault.store('slot-1', save(1));
  await vault.store('slot-1', save(2));
});

test('twenty saves at once all succeed, in order, and the three before the last are kept', async () => {
  await Promise.all(Array.from({ length: 20 }, (_, index) => vault.store('slot-1', save(3 + index))));
  expect(readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual(
    [19, 20, 21, 22].map(save),
  );
  expect([await vault.open('slot-1'), await vault.open('slot-2')]).toMatchObject([
    { text: save(22), trouble: null },
    { text: null, trouble: null },
  ]);
});

test.each([
  ['cut short', save(2).slice(0, 30)],
  ['zero-filled', '\0'.repeat(save(2).length)],
  ['empty', ''],
])('a file that is %s gives way to its backup, and is never removed', async (_, damaged) => {
  const file = join(folder, 'slot-1.000002.save');
  writeFileSync(file, damaged);
  expect(await vault.open('slot-1')).toMatchObject({ text: save(1), trouble: 'damaged' });
  await Promise.all([3, 4, 5, 6, 7].map((number) => vault.store('slot-1', save(number))));
  expect([await vault.open('slot-1'), readFileSync(file, 'utf8')]).toMatchObject([
    { text: save(7), trouble: null },
    damaged,
  ]);
});

test('any one flipped bit is noticed', async () => {
  const sound = Buffer.from(save(2));
  for (let bit = 0; bit < 8 * sound.length; bit++) {
    writeFileSync(
      join(folder, 'slot-1.000002.save'),
      sound.with(bit >> 3, sound[bit >> 3] ^ (1 << (bit % 8))),
    );
    expect(await vault.open('slot-1')).toMatchObject({ text: save(1), trouble: 'damaged' });
  }
});

test('a slot that a newer game has saved is refused and left alone', async () => {
  const newer = JSON.stringify({
    farfall: 'save',
    version: 99,
    checksum: hash(JSON.stringify(['save', 99, {}])),
    body: {},
  });
  writeFileSync(join(folder, 'slot-1.000003.save'), newer);
  expect(await vault.open('slot-1')).toMatchObject({ text: null, trouble: 'newer' });
  await expect(vault.store('slot-1', save(4))).rejects.toThrow('newer Farfall');
  expect(readdirSync(folder)).toHaveLength(3);
});

const following = (...numbers: number[]) => ({
  follows: numbers.map(save).map(storedChecksumOf),
  replaces: false,
});
const earlier = async () => (await vault.listEarlier('slot-1')).map(({ text }) => text);

test('a game that is replaced is kept, however many saves follow, until it is removed', async () => {
  await vault.store('slot-1', save(10), { follows: [], replaces: true });
  await vault.store('slot-1', save(11), { ...following(10), replaces: true });
  for (let number = 12; number < 20; number++)
    await vault.store('slot-1', save(number), following(number - 1));
  expect([await earlier(), (await vault.open('slot-1')).text]).toEqual([[save(2)], save(19)]);
  await vault.removeEarlier('slot-1', 'slot-1.000012.save');
  await vault.removeEarlier('slot-1', (await vault.listEarlier('slot-1'))[0].name);
  expect([await earlier(), (await vault.open('slot-1')).text]).toEqual([[], save(19)]);
});

test('a stale run neither buries nor clears a newer save, and its own latest is kept', async () => {
  const outcomes = [
    await vault.store('slot-1', save(3), following(2)),
    await vault.store('slot-1', save(30), following(2)),
    await vault.store('slot-1', save(4), following(3)),
    await vault.store('slot-1', save(31), following(2, 30)),
    await vault.store('slot-1', null, following(2, 30, 31)),
  ];
  expect(outcomes).toEqual(['stored', 'stale', 'stored', 'stale', 'stale']);
  expect([await earlier(), (await vault.open('slot-1')).text]).toEqual([[save(31)], save(4)]);
});

const canMount = run('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', parent]).status === 0;

test.for([
  ['the disk is full', 'cat /dev/zero > "$0/filler" 2> /dev/null'],
  ['the folder is read-only', 'mount -o remount,ro "$0"'],
])(
  'on a real file system where %s, that is said, and the earlier save is intact',
  ([cause, spoil], { skip }) => {
    skip(!canMount, 'It needs Linux, and leave to mount a small file system in a namespace of its own');
    const disk = mkdtempSync(join(parent, 'disk-'));
    const script = `mount -t tmpfs -o size=256k tmpfs "$0" && cp "$1"/* "$0" && { ${spoil}; shift; "$@" "$0" 3; }; cat "$0"/slot*`;
    const saver = [process.execPath, ...tool('keep-saving')];
    const { stdout, stderr } = run('unshare', ['-rm', 'sh', '-c', script, disk, folder, ...saver]);
    expect(stderr).toContain(`Error: ${cause}`);
    expect(stdout).toBe(save(1) + save(2));
  },
);

test('a failed write does not block the next', async () => {
  await expect(vault.store('slot-1', seal('settings', {}))).rejects.toThrow('not a save');
  await vault.store('slot-1', save(3));
  expect(await vault.open('slot-1')).toMatchObject({ text: save(3) });
});

test('a process that is killed as it saves leaves the old save or the new one', () => {
  const { stdout } = run(process.execPath, [...tool('soak-saves'), '12']);
  expect(JSON.parse(stdout)).toMatchObject({ kills: 12, lost: 0 });
});

test('a cleared slot offers nothing, though its backups are still there', async () => {
  await vault.store('slot-1', null);
  expect([await vault.open('slot-1'), readdirSync(folder).length]).toMatchObject([
    { text: null, trouble: null },
    3,
  ]);
});
