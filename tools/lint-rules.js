// The project's own lint rules. oxlint loads this file itself, so it is plain JavaScript.
import { posix } from 'node:path';

/** @typedef {{ filename: string, report(problem: { node: object, message: string }): void }} Context */

const FILES = ['game/core', 'game/files'];
const GAME = [...FILES, 'game/shooter', 'game/exile', 'game/runner'];
const DEVICES = ['renderer/graphics', 'renderer/audio', 'renderer/input', 'renderer/platform'];
const UNDER_PLAY = [...FILES, 'game/runner', 'shared', ...DEVICES, 'renderer/ui', 'renderer/profile'];
const UNDER_MODES = [...UNDER_PLAY, 'renderer/play'];
const UNDER_APP = [...UNDER_MODES, 'renderer/shooter', 'renderer/exile'];

/**
 * For each folder of `src`, what it may import besides its own files: other folders, with all that is in them, and
 * `node` or `electron`. A folder that is not listed may import nothing. docs/architecture.md draws this.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  'game/core': [],
  'game/files': ['game/core'],
  'game/shooter/rules': ['game/core'],
  'game/shooter/format': [...FILES, 'game/shooter/rules'],
  'game/shooter/pilot': ['game/core', 'game/shooter/rules'],
  'game/shooter/worldgen': [...FILES, 'game/shooter/rules', 'game/shooter/format'],
  'game/shooter': [...FILES, 'game/shooter'],
  'game/exile/rules': ['game/core'],
  'game/exile/worldgen': [...FILES, 'game/exile/rules'],
  'game/exile/format': [...FILES, 'game/exile/rules', 'game/exile/worldgen'],
  'game/exile/progress': [...FILES, 'game/exile/rules'],
  'game/exile/pilot': ['game/core', 'game/exile/rules'],
  'game/exile': [...FILES, 'game/exile'],
  'game/runner': GAME,
  shared: FILES,
  disk: [...FILES, 'shared', 'node'],
  cli: [...GAME, 'shared', 'disk', 'node'],
  main: [...FILES, 'shared', 'disk', 'node', 'electron'],
  preload: ['shared', 'electron'],
  'renderer/platform': [...FILES, 'game/runner', 'shared'],
  'renderer/input': ['game/core', 'game/exile/rules', 'shared', 'renderer/platform'],
  'renderer/audio': ['game/core', 'shared'],
  'renderer/graphics': [...FILES, 'shared', 'renderer/platform'],
  'renderer/profile': [...FILES, 'game/runner', 'shared', ...DEVICES],
  'renderer/ui': ['game/core', ...DEVICES],
  'renderer/play': UNDER_PLAY,
  'renderer/shooter': [...UNDER_MODES, 'game/shooter'],
  'renderer/exile': [...UNDER_MODES, 'game/exile'],
  'renderer/screens': UNDER_APP,
  'renderer/app': [...GAME, ...UNDER_APP, 'renderer/screens'],
  renderer: [...GAME, 'shared', 'renderer'],
};
/** These hold their sub-folders' entry points. A new sub-folder needs a row of its own. */
const PARENTS = ['game/shooter', 'game/exile', 'renderer'];

/** @param {string} path @param {string} folder @returns {boolean} */
const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/** @param {string} folder @returns {string | undefined} */
function layerOf(folder) {
  return Object.keys(LAYERS).find((layer) =>
    PARENTS.includes(layer) ? folder === layer : isIn(folder, layer),
  );
}

/** @param {string} folder @param {string} specifier @returns {boolean} */
function mayImport(folder, specifier) {
  const layer = layerOf(folder);
  if (layer === undefined) return false;
  if (specifier.startsWith('.')) {
    const target = posix.join(folder, specifier);
    return isIn(target, '../resources') || [layer, ...LAYERS[layer]].some((allowed) => isIn(target, allowed));
  }
  const host = /^(node|electron)\b/.exec(specifier)?.[1];
  if (host) return LAYERS[layer].includes(host);
  if (/^(pixi|howler|preact)/.test(specifier)) return isIn(folder, 'renderer');
  return layer !== 'game/core' && !layer.endsWith('/rules');
}

const layers = {
  /** @param {Context} context */
  create(context) {
    const path = context.filename.replaceAll('\\', '/');
    const folder = posix.dirname(path.slice(path.lastIndexOf('/src/') + '/src/'.length));
    /** @param {{ source?: { value?: unknown } | null }} node */
    const check = (node) => {
      const specifier = node.source?.value;
      if (typeof specifier === 'string' && !mayImport(folder, specifier))
        context.report({
          node,
          message: `src/${folder} may not import ${specifier}. See LAYERS in tools/lint-rules.js.`,
        });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

const noExponent = {
  /** @param {Context} context */
  create(context) {
    /** @param {{ operator: string }} node */
    const check = (node) => {
      if (node.operator.startsWith('**'))
        context.report({ node, message: '** differs between engines. Multiply.' });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

const WRITABLE_TYPES = ['ExileWorld', 'ShooterWorld', 'AnyWorld', 'Thing', 'Explorer'];

/** A view gets a `ReadonlyWorld`, which the compiler guards. This closes the ways round that. */
const viewsOnlyRead = {
  /** @param {Context} context */
  create(context) {
    /** @param {object} node @param {string} name */
    const refuse = (node, name) =>
      context.report({ node, message: `A view only reads. It must not use ${name}.` });
    return {
      /** @param {{ imported: { name: string } }} node */
      ImportSpecifier(node) {
        if (WRITABLE_TYPES.includes(node.imported.name))
          refuse(node, `the writable type ${node.imported.name}`);
      },
      /** @param {{ name: string }} node */
      Identifier(node) {
        if (node.name === 'scratch') refuse(node, "the rules' scratch space");
      },
      /** @param {{ object: { name?: string, property?: { name?: string } }, property: { name?: string } }} node */
      MemberExpression(node) {
        const owner = node.object.name ?? node.object.property?.name;
        if (owner === 'run' && node.property.name === 'world') refuse(node, 'run.world, which is writable');
      },
    };
  },
};

export default {
  meta: { name: 'farfall' },
  rules: { layers, 'no-exponent': noExponent, 'views-only-read': viewsOnlyRead },
};
