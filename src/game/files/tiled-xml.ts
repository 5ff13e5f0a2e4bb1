/** Reads one of Tiled's XML files into the shape of its JSON ones, so that one reader serves both. */
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { DataFile } from './data-file.ts';
import { MAX_NESTING, PAST_LIMIT } from './limits.ts';
import { cachedParser } from './parsed.ts';
import { fileError } from './problems.ts';
import type { Path } from './schema.ts';
import { lineAt, type Source } from './source.ts';

type Fields = Record<string, unknown>;

const LAYER_TYPES: Record<string, string | undefined> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  group: 'group',
};
/** The key that holds each element's offset in its file. No attribute can have this name. */
const OFFSET = '@offset';

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name ?? child.name) === child.name,
  );
}

function childOf(element: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(element, name).at(0);
}

function propertyOf(element: XmlElement): Fields {
  const members = childrenOf(childOf(element, 'properties'), 'property').map(propertyOf);
  const { type, value = element.text } = element.attributes as Record<string, string | undefined>;
  const property = { ...element.attributes, [OFFSET]: element.start };
  if (type === 'list') return { ...property, value: childrenOf(element, 'item').map(propertyOf) };
  if (type !== 'class') return { ...property, value };
  return { ...property, value: Object.fromEntries(members.map((member) => [member.name, member.value])) };
}

function fieldsOf(element: XmlElement): Fields {
  const properties = childrenOf(childOf(element, 'properties'), 'property').map(propertyOf);
  return { ...element.attributes, [OFFSET]: element.start, properties };
}

function tilesOf(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding !== undefined) return element.text;
  return childrenOf(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function dataOf(data: XmlElement | undefined): Fields {
  if (!data) return {};
  const { encoding } = data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...fieldsOf(chunk),
    data: tilesOf(chunk, encoding),
  }));
  return { ...data.attributes, ...(chunks.length > 0 ? { chunks } : { data: tilesOf(data, encoding) }) };
}

function objectOf(element: XmlElement): Fields {
  const outline = childOf(element, 'polygon') ?? childOf(element, 'polyline');
  const polygon = outline?.attributes.points
    ?.trim()
    .split(/\s+/)
    .map((pair) => pair.split(','))
    .map(([x, y]) => ({ x, y }));
  return { ...fieldsOf(element), polygon, text: childOf(element, 'text')?.text };
}

function layersOf(parent: XmlElement): Fields[] {
  return childrenOf(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((element) => ({
      ...fieldsOf(element),
      ...dataOf(childOf(element, 'data')),
      type: LAYER_TYPES[element.name],
      objects: childrenOf(element, 'object').map(objectOf),
      layers: layersOf(element),
    }));
}

function tilesetOf(element: XmlElement): Fields {
  const tileoffset = childOf(element, 'tileoffset');
  return {
    ...fieldsOf(element),
    tileoffset: tileoffset && fieldsOf(tileoffset),
    tiles: childrenOf(element, 'tile').map(fieldsOf),
  };
}

function rootOf(root: XmlElement): Fields {
  if (root.name === 'tileset') return tilesetOf(root);
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  const [object] = childrenOf(root, 'object').map(objectOf);
  return { ...fieldsOf(root), layers: layersOf(root), tilesets, tileset: tilesets.at(0), object };
}

/** The parser is recursive, so the depth is checked first. */
function checkNesting({ name, text }: Source): void {
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/<\/|\/>|<(?=\w)/g)) {
    depth += mark === '<' ? 1 : -1;
    if (depth > MAX_NESTING) throw fileError(name, lineAt(text, index), PAST_LIMIT.nesting);
  }
}

function parse({ name, text }: Source): XmlElement | null {
  // Nothing may come before the declaration, but an editor may have put a blank line there.
  const blanked = text.replace(/^\s+<\?xml[^>]*>/, (start) => start.replaceAll(/[^\n]/g, ' '));
  try {
    return parseXml(blanked, { includeOffsets: true }).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw fileError(name, error.line, `this is not valid XML: ${error.message.split(' (line')[0]}`);
  }
}

function offsetOf(data: unknown, path: Path): number {
  let offset = 0;
  let node = data;
  for (
    let depth = 0;
    typeof node === 'object' && node !== null;
    node = Reflect.get(node, path[depth++] ?? '')
  )
    offset = Number(Reflect.get(node, OFFSET) ?? offset);
  return offset;
}

export const xmlFile: (source: Source) => DataFile = cachedParser((source) => {
  checkNesting(source);
  const root = parse(source);
  const data = root && { ...rootOf(root), type: root.name.toLowerCase() };
  return { data, lineOf: (path) => lineAt(source.text, offsetOf(data, path)) };
});
