/**
 * Draws every sprite of some art folders on a contact sheet: npm run sheet -- FOLDER[,FOLDER] OUT.png
 * [SCALE]
 */
import { writeFileSync } from 'node:fs';
import { compose, renderFolder, type Placed, type Sprite } from './bake/sprites.ts';

const WIDTH = 1800;
const GAP = 16;
const GROUND = '#16263f';

const [folders, output, scale = '3'] = process.argv.slice(2);
if (!folders || !output) {
  console.error('Usage: npm run sheet -- FOLDER[,FOLDER] OUT.png [SCALE]');
  process.exit(2);
}

const placed: Placed<Sprite>[] = [];
let x = GAP;
let y = GAP;
let bottom = GAP;
const sprites = folders.split(',').flatMap((folder) => renderFolder(folder, Number(scale)));
for (const sprite of sprites.toSorted((a, b) => a.height - b.height)) {
  if (x + sprite.width > WIDTH) {
    x = GAP;
    y = bottom;
  }
  placed.push({ sprite, x, y });
  x += sprite.width + GAP;
  bottom = Math.max(bottom, y + sprite.height + GAP);
}
writeFileSync(output, compose(WIDTH, bottom, placed, GROUND));
console.log(placed.map(({ sprite }) => sprite.name).join(' '));
