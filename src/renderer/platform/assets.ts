import { fileError } from '../../game/files/problems.ts';
import type { ContentReader } from '../../game/files/source.ts';

export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw fileError(path, null, 'this part of the game is missing; install it again');
  return response;
}

/** For the game's own baked files, whose shape the bakers vouch for. */
export async function fetchJson<Data>(path: string): Promise<Data> {
  return (await (await fetchAsset(path)).json()) as Data;
}

export async function loadContent(): Promise<ContentReader> {
  const files = await fetchJson<Record<string, string | undefined>>('content/files.json');
  return (name) => {
    const text = files[name];
    if (text === undefined) throw fileError(name, null, 'this part of the game is missing; install it again');
    return { name, text };
  };
}
