/** Fills the tables of things in docs/caves.md from the kinds' definitions and the comments on them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Field } from '../../src/game/exile/rules/kinds/fields.ts';
import type { Kind } from '../../src/game/exile/rules/kinds/kind.ts';
import type { Species } from '../../src/game/exile/rules/kinds/species.ts';
import { isThingType, KINDS } from '../../src/game/exile/rules/kinds/kinds.ts';
import { ROOT } from '../paths.ts';

export const CAVE_REFERENCE: string = join(ROOT, 'docs/caves.md');

/** Matches a generated table: from the comment that names its source file to the next blank line. */
const TABLE = /(<!-- Made by npm run kit from (\S+) -->\n<!-- prettier-ignore -->\n)(?:.+\n)*/g;
const DEFINITION = /^ {2}\/\*\* (.+) \*\/\n {2}(\w+): /gm;
const GAITS: Record<Species['gait'], string> = {
  fly: 'Flies',
  walk: 'Walks',
  hop: 'Hops',
  swim: 'Swims',
  climb: 'Climbs',
  burrow: 'Burrows',
  drift: 'Drifts',
  rooted: 'Rooted',
};

function describeField([name, { fallback }]: [string, Field]): string {
  const written =
    typeof fallback === 'object' && fallback !== null
      ? Object.values(fallback).join(', ')
      : JSON.stringify(fallback ?? '').replaceAll('"', '');
  return written === '' ? `\`${name}\`` : `\`${name}\` (${written})`;
}

function describeSpecies({ gait, wants }: Species): string {
  const wanted = wants.map(
    ({ does, what, within, only }) =>
      `${only ? `if ${only}, ` : ''}${does} ${what.join(' or ')} within ${within}`,
  );
  return [GAITS[gait], ...wanted].join('; ');
}

function describeWildLife({ ears, habits, appetite, breeds, wants }: Species): string {
  const eats = wants.some(({ does }) => does === 'eats' || does === 'hunts');
  const facts = [
    ears,
    habits.includes('herds') && 'herds',
    eats && `hungry after ${appetite} s`,
    `replaced after ${breeds} s`,
  ];
  return facts.filter(Boolean).join('; ');
}

function rowOf(type: string, kind: Kind, comment: string): Record<string, string> {
  const { width, height, mass, health, armour, stopsBodies, species, fits, isSmall } = kind;
  const hasBody = stopsBodies && (health < Infinity || fits === 'hands');
  const handling = [
    isSmall && 'Small',
    fits === 'hands' && 'Can be carried',
    fits === 'pocket' && 'Fits a pocket',
  ];
  return {
    type: `\`${type}\``,
    Fields: species
      ? ''
      : Object.entries(kind.fields ?? {})
          .map(describeField)
          .join(', '),
    Size: hasBody ? `${width} × ${height}` : '',
    kg: hasBody && mass < Infinity ? String(mass) : '',
    'Health / armour':
      health < Infinity && kind.material !== 'none' && armour < Infinity ? `${health} / ${armour}` : '',
    Does: species ? describeSpecies(species) : '',
    'If harmed': species?.temper ?? '',
    'If wild': species ? describeWildLife(species) : '',
    Notes: [comment, ...handling].filter(Boolean).join('. '),
  };
}

function tableOf(file: string): string {
  const source = readFileSync(join(ROOT, file), 'utf8');
  const rows = [...source.matchAll(DEFINITION)].flatMap(([, comment, type]) =>
    isThingType(type) && KINDS[type].tile !== undefined ? [rowOf(type, KINDS[type], comment)] : [],
  );
  const columns = Object.keys(rows[0]).filter((column) => rows.some((row) => row[column] !== ''));
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((column) => row[column])),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

export function caveReference(): string {
  return readFileSync(CAVE_REFERENCE, 'utf8').replaceAll(
    TABLE,
    (_, head: string, file: string) => head + tableOf(file),
  );
}
