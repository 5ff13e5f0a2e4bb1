import { fileError } from '../../game/files/problems.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { primeYamlCache } from '../../game/files/yaml-file.ts';
import type { ContentFiles } from '../../shared/assets.ts';

const MISSING = 'this part of the game is missing; install it again';

export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw fileError(path, null, MISSING);
  return response;
}

/** Only for the game's own baked files, which are trusted and not validated. */
export async function fetchJson<Data>(path: string): Promise<Data> {
  return (await (await fetchAsset(path)).json()) as Data;
}

export async function loadContent(): Promise<ContentReader> {
  const files = await fetchJson<ContentFiles>('content/files.json');
  for (const { text, json } of Object.values(files)) if (json !== null) primeYamlCache(text, json);
  return (name) => {
    if (!Object.hasOwn(files, name)) throw fileError(name, null, MISSING);
    return { name, text: files[name].text };
  };
}
