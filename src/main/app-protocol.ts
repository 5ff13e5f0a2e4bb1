/** Serves the page from its own scheme, since module scripts do not load from file://. */
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

export const SCHEME = 'farfall';
const HOST = 'game';
export const PAGE_URL: string = `${SCHEME}://${HOST}/index.html`;

const CONTENT_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
  '.ogg': 'audio/ogg',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** A custom scheme's `origin` is "null", so its parts are compared instead. */
export function isOwnUrl(url: string | undefined): boolean {
  if (url === undefined || !URL.canParse(url)) return false;
  const { protocol, host } = new URL(url);
  return protocol === `${SCHEME}:` && host === HOST;
}

export async function respond(folder: string, url: string): Promise<Response> {
  try {
    const file = join(folder, decodeURIComponent(new URL(url).pathname));
    if (!isOwnUrl(url) || !file.startsWith(folder + sep)) return new Response(null, { status: 403 });
    const headers = { 'content-type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream' };
    return new Response(new Uint8Array(await readFile(file)), { headers });
  } catch {
    return new Response(null, { status: 404 });
  }
}
