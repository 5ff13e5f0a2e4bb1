/** Makes the generated files of resources/kit anew. Run it after a change to a level's schema. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tilesetPicture } from './kit/picture.ts';
import { kitTexts } from './kit/texts.ts';
import { ROOT } from './paths.ts';

for (const [name, data] of Object.entries({ ...kitTexts(), 'farfall.png': tilesetPicture() }))
  writeFileSync(join(ROOT, 'resources/kit', name), data);
