import { CAVE } from '../../src/game/exile/format/cave-schema.ts';
import { stageSchema } from '../../src/game/shooter/format/stage-schema.ts';
import { jsonSchemaOf } from './json-schema.ts';
import { objectTypesXml, project, tileset } from './tiled.ts';

/** The kit's generated text files, keyed by their paths in the kit. */
export function kitTexts(): Record<string, string> {
  const json = (value: object): string => `${JSON.stringify(value)}\n`;
  return {
    'schemas/cave.schema.json': json(jsonSchemaOf('A Farfall cave', CAVE)),
    'schemas/stage.schema.json': json(jsonSchemaOf('A Farfall stage', stageSchema('normal'))),
    'farfall.tsj': json(tileset()),
    'farfall.tiled-project': json(project()),
    'objecttypes.xml': objectTypesXml(),
  };
}
