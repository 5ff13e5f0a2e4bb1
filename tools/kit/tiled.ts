/** What Tiled needs in order to edit caves: the tileset, the object types and a project. */
import type { z } from 'zod';
import { REGION_FIELDS, ROOM_FIELDS } from '../../src/game/exile/format/cave-schema.ts';
import { OPTIONS_OF_ANY_THING, schemasOfThing } from '../../src/game/exile/format/thing-schema.ts';
import { OWN_TILES, OWN_TILESET, TERRAIN } from '../../src/game/exile/format/tiled/own-tileset.ts';
import { jsonSchemaOf } from './json-schema.ts';

export const TILE_SIDE = 48;
export const COLUMNS = 6;
/** Fields that refer to one other object, which Tiled lets the author pick with the mouse. */
const REFERENCE_FIELDS = ['opens', 'holds', 'from', 'key', 'to', 'home', 'after', 'until'];
/** Fields that come from the Tiled object's own position, size, name and contents. */
const IMPLICIT_FIELDS = ['at', 'size', 'id', 'things', 'map', 'mirror', 'answers'];

interface Member {
  readonly name: string;
  readonly type: 'string' | 'float' | 'bool' | 'object';
  /** Empty means that the loader's default applies. */
  readonly value: string;
  readonly choices: readonly unknown[];
}

function memberOf(name: string, schema: z.ZodType): Member {
  const defaultValue: unknown = schema.safeParse(undefined).data;
  const choices = jsonSchemaOf(name, schema).enum ?? [];
  if (REFERENCE_FIELDS.includes(name)) return { name, type: 'object', value: '0', choices };
  if (typeof defaultValue === 'number') return { name, type: 'float', value: String(defaultValue), choices };
  if (typeof defaultValue === 'boolean') return { name, type: 'bool', value: String(defaultValue), choices };
  return { name, type: 'string', value: typeof defaultValue === 'string' ? defaultValue : '', choices };
}

function objectTypes(): [string, Member[]][] {
  const things = OWN_TILES.filter((name) => !(name in TERRAIN));
  const tables: [string, Record<string, z.ZodType>][] = [
    ...things.map((type): [string, Record<string, z.ZodType>] => [
      type,
      { ...schemasOfThing(type), ...OPTIONS_OF_ANY_THING },
    ]),
    ['room', ROOM_FIELDS],
    ['region', { theme: REGION_FIELDS.theme, music: REGION_FIELDS.music }],
  ];
  return tables.map(([type, fields]) => [
    type,
    Object.entries(fields).flatMap(([name, schema]) =>
      IMPLICIT_FIELDS.includes(name) ? [] : [memberOf(name, schema)],
    ),
  ]);
}

/** The format that Tiled 1.8 reads, and later versions import as classes. */
export function objectTypesXml(): string {
  const types = objectTypes().map(([type, members]) => {
    const lines = members.map(({ name, type: kind, value, choices }) => {
      const listed = choices.length > 0 ? ` propertytype="${type} ${name}"` : '';
      return `  <property name="${name}" type="${kind}"${listed} default="${value}"/>\n`;
    });
    return ` <objecttype name="${type}" color="#ffa53c">\n${lines.join('')} </objecttype>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<objecttypes>\n${types.join('')}</objecttypes>\n`;
}

export function project(): object {
  const lists = objectTypes().flatMap(([type, members]) =>
    members
      .filter(({ choices }) => choices.length > 0)
      .map(({ name, choices }) => ({ name: `${type} ${name}`, values: choices })),
  );
  return {
    folders: ['.'],
    objectTypesFile: 'objecttypes.xml',
    propertyTypes: lists.map((list, index) => ({
      id: index + 1,
      type: 'enum',
      storageType: 'string',
      valuesAsFlags: false,
      ...list,
    })),
  };
}

export function tileset(): object {
  const rows = Math.ceil(OWN_TILES.length / COLUMNS);
  return {
    type: 'tileset',
    version: '1.8',
    name: OWN_TILESET,
    image: `${OWN_TILESET}.png`,
    imagewidth: COLUMNS * TILE_SIDE,
    imageheight: rows * TILE_SIDE,
    tilewidth: TILE_SIDE,
    tileheight: TILE_SIDE,
    tilecount: rows * COLUMNS,
    columns: COLUMNS,
    margin: 0,
    spacing: 0,
    // Tiled 1.9 reads `class`, and the others `type`.
    tiles: OWN_TILES.map((name, id) => ({ id, type: name, class: name })),
  };
}
