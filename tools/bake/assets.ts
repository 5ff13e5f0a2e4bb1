import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ART, BAKED, filesUnder, ROOT } from '../paths.ts';
import { artBundles } from './bundles.ts';
import { bakeInThread } from './sound-threads.ts';
import type { SoundJob } from './sound.ts';
import { whenStale } from './stamps.ts';

const RESOURCES = join(ROOT, 'resources');
const SOUND: string = join(RESOURCES, 'sound');
const SOUND_TOOLS = [join(ROOT, 'tools/sound'), join(ROOT, 'tools/bake/sound.ts')];
const CONTENT_TOOLS = ['tools/bake/content.ts', 'src/game/files/yaml-file.ts'].map((path) =>
  join(ROOT, path),
);
const ART_TOOLS = [
  join(ART, 'palette.svg'),
  ...['art', 'bundles', 'sprites'].map((name) => join(ROOT, `tools/bake/${name}.ts`)),
];

/** What was baked from a source that has gone must not ship. */
function removeOthers(folder: string, wanted: readonly string[]): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (!wanted.includes(name)) rmSync(join(folder, name), { recursive: true });
  }
}

function trackName(score: string): string {
  return basename(score, '.yaml');
}

function bakeSoundWhenStale(name: string, job: SoundJob): Promise<boolean> {
  return whenStale(name, [job.source, ...SOUND_TOOLS], job.output, () => bakeInThread(job));
}

export async function bakeSound(): Promise<void> {
  const effects = join(SOUND, 'effects.yaml');
  const scores = filesUnder(join(SOUND, 'music'));
  const music = join(BAKED, 'music');
  removeOthers(music, scores.map(trackName));
  await Promise.all([
    bakeSoundWhenStale('effects', { kind: 'effects', source: effects, output: join(BAKED, 'effects') }),
    ...scores.map((source) => {
      const name = trackName(source);
      return bakeSoundWhenStale(`music-${name}`, { kind: 'track', source, output: join(music, name) });
    }),
  ]);
}

async function bakeArt(): Promise<void> {
  const bundles = artBundles();
  const art = join(BAKED, 'art');
  removeOthers(
    art,
    bundles.map(({ name }) => name),
  );
  const baking = bundles.map((bundle) => {
    const output = join(art, bundle.name);
    const sources = [...bundle.folders.map(({ name }) => join(ART, name)), ...bundle.tiles, ...ART_TOOLS];
    return whenStale(`art-${bundle.name}`, sources, output, async () =>
      (await import('./art.ts')).bakeBundle(bundle, output),
    );
  });
  await Promise.all(baking);
}

async function bakeContent(): Promise<void> {
  const tables = ['art', 'shooter', 'exile']
    .flatMap((folder) => filesUnder(join(RESOURCES, folder)))
    .filter((file) => file.endsWith('.yaml'));
  const output = join(BAKED, 'content');
  await whenStale('content', [...tables, ...CONTENT_TOOLS], output, async () =>
    (await import('./content.ts')).bakeContent(RESOURCES, tables, output),
  );
}

export async function bakeAssets(): Promise<void> {
  await Promise.all([bakeArt(), bakeSound(), bakeContent()]);
}
