import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LevelAccess } from '../../../src/disk/levels.ts';
import { Notices } from '../../../src/renderer/profile/notices.ts';
import { LevelLibrary } from '../../../src/renderer/screens/level-library.ts';
import { ROOT } from '../../../tools/paths.ts';
import { useFolder } from '../../support/command.ts';
import { content, fixture } from '../../support/game.ts';

const folder = useFolder();

test('a level with a mistake is marked, until it has been put right', async () => {
  const desk = new LevelAccess(ROOT, folder);
  const shelf = new LevelLibrary(
    {
      listLevels: async () => desk.list(),
      openLevel: async (name) => desk.openListed(name),
      rereadLevel: async (watch) => desk.reread(watch),
    },
    new Notices(),
    content,
  );
  const findingAfterSaving = async (text: string) => {
    writeFileSync(join(folder, 'mine.yaml'), text);
    for (let second = 0; second < 4; second++) await shelf.advance(1);
    return shelf.findingFor('mine.yaml');
  };
  const { text } = fixture('first-door.cave.yaml');
  expect(await findingAfterSaving(text.replace('type: turret', 'type: turet'))).toContain('mine.yaml:21:');
  expect(await findingAfterSaving(text)).toMatchObject({ kind: 'cave' });
});
