import { readFileSync, rmSync, writeFileSync, readdirSync, mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ART, BAKED, filesUnder, ROOT } from '../paths.ts';
import { whenStale } from './stamps.ts';

const RESOURCES = join(ROOT, 'resources');
export const SOUND: string = join(RESOURCES, 'sound');
const SOUND_TOOLS = [join(ROOT, 'tools/sound'), join(ROOT, 'tools/bake/sound.ts')];
const ART_TOOLS = ['art', 'sprites'].map((name) => join(ROOT, `tools/bake/${name}.ts`));

/** The game's levels and tables as one file, which the page's content reader looks things up in. */
function bakeContent(files: readonly string[], output: string): void {
  const entries = files.map((file) => [
    relative(RESOURCES, file).replaceAll(sep, '/'),
    readFileSync(file, 'utf8'),
  ]);
  writeFileSync(join(output, 'files.json'), JSON.stringify(Object.fromEntries(entries)));
}

export async function bakeSound(): Promise<void> {
  const { bakeEffects, bakeTrack, trackName } = await import('./sound.ts');
  const effects = join(SOUND, 'effects.yaml');
  await whenStale('effects', [effects, ...SOUND_TOOLS], join(BAKED, 'effects'), () =>
    bakeEffects(effects, join(BAKED, 'effects')),
  );
  const scores = filesUnder(join(SOUND, 'music'));
  const music = join(BAKED, 'music');
  mkdirSync(music, { recursive: true });
  for (const name of readdirSync(music)) {
    if (!scores.some((score) => trackName(score) === name)) rmSync(join(music, name), { recursive: true });
  }
  await Promise.all(
    scores.map((score) => {
      const output = join(music, trackName(score));
      return whenStale(`music-${trackName(score)}`, [score, ...SOUND_TOOLS], output, () =>
        bakeTrack(score, output),
      );
    }),
  );
}

export async function bakeAssets(): Promise<void> {
  const drawings = filesUnder(ART).filter((file) => file.endsWith('.svg'));
  const art = join(BAKED, 'art');
  await whenStale('art', [...drawings, ...ART_TOOLS], art, async () =>
    (await import('./art.ts')).bakeArt(art),
  );
  await bakeSound();
  const tables = ['art', 'shooter', 'exile']
    .flatMap((folder) => filesUnder(join(RESOURCES, folder)))
    .filter((file) => file.endsWith('.yaml'));
  await whenStale('content', tables, join(BAKED, 'content'), () =>
    bakeContent(tables, join(BAKED, 'content')),
  );
}
