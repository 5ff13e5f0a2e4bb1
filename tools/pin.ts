/** `npm run pin`: adds new entries to the pins. Never changes a pinned shape, drops an id or narrows a range. */
import { writeFileSync } from 'node:fs';
import { newCampaign } from './campaign/trials.ts';
import { FORMATS, idsOf, pinned, PINS_FILE, shapeOf, currentRanges, versionOf } from './pins/pins.ts';
import { containsRange } from './pins/schemas.ts';

const { shapes, ranges, ids } = pinned();
for (const format of FORMATS) shapes[versionOf(format)] ??= shapeOf(format);
for (const [path, range] of Object.entries(currentRanges())) {
  if (!Object.hasOwn(ranges, path) || containsRange(range, ranges[path])) ranges[path] = range;
}

/** One entry on each line, so that a diff can be read. */
function rows(table: object): string {
  const lines = Object.entries(table).map(
    ([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value, null, Array.isArray(value) ? 1 : 0)}`,
  );
  return `{\n${lines.join(',\n')}\n}`;
}
const allIds = { ...ids, ...idsOf(newCampaign().content), ...ids };
writeFileSync(
  PINS_FILE,
  `{\n"shapes": ${rows(shapes)},\n"ranges": ${rows(ranges)},\n"ids": ${rows(allIds)}\n}\n`,
);
