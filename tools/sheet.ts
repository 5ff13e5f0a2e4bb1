/** Draws every sprite of one art folder on a contact sheet: npm run sheet -- FOLDER OUT.png [SCALE] */
import { writeFileSync } from 'node:fs';
import { compose, renderFolder, type Placed } from './bake/sprites.ts';

const WIDTH = 1800;
const GAP = 16;
const GROUND = '#16263f';

const [folder, output, scale = '3'] = process.argv.slice(2);
if (!folder || !output) {
  console.error('Usage: npm run sheet -- FOLDER OUT.png [SCALE]');
  process.exit(2);
}

const placed: Placed[] = [];
let x = GAP;
let y = GAP;
let bottom = GAP;
for (const sprite of renderFolder(folder, Number(scale)).toSorted((a, b) => a.height - b.height)) {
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
