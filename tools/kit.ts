/** Regenerates the generated files in resources/kit. Run it after changing a level schema. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tilesetPicture } from './kit/picture.ts';
import { CAVE_REFERENCE, caveReference } from './kit/reference.ts';
import { kitTexts } from './kit/texts.ts';
import { ROOT } from './paths.ts';

for (const [name, data] of Object.entries({ ...kitTexts(), 'farfall.png': await tilesetPicture() }))
  writeFileSync(join(ROOT, 'resources/kit', name), data);
writeFileSync(CAVE_REFERENCE, caveReference());
