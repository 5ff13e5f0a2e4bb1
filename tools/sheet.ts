/**
 * Draws every sprite of some art folders on a contact sheet:
 * npm run sheet -- FOLDER[,FOLDER] OUT.png [SCALE]
 */
import { compose, overlayOf, renderFolder } from './bake/sprites.ts';

const WIDTH = 1800;
const GAP = 16;
const GROUND = '#16263f';

const [folders, output, scale = '3'] = process.argv.slice(2);
if (!folders || !output) {
  console.error('Usage: npm run sheet -- FOLDER[,FOLDER] OUT.png [SCALE]');
  process.exit(2);
}

const rendered = await Promise.all(folders.split(',').map((folder) => renderFolder(folder, Number(scale))));
const sprites = rendered.flat().toSorted((a, b) => a.image.height - b.image.height);
const width = Math.max(WIDTH, ...sprites.map(({ image }) => image.width + GAP));
const overlays = [];
let [x, y, bottom] = [GAP, GAP, GAP];
for (const { image } of sprites) {
  if (x + image.width > width) [x, y] = [GAP, bottom];
  overlays.push(overlayOf(image, x, y));
  x += image.width + GAP;
  bottom = Math.max(bottom, y + image.height + GAP);
}
await compose(width, bottom, overlays, GROUND).toFile(output);
console.log(sprites.map(({ name }) => name).join(' '));
