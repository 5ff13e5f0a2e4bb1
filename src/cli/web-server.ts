import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { codeOf } from '../disk/files.ts';
import { LevelAccess } from '../disk/levels.ts';
import { FileError } from '../game/files/problems.ts';
import type { Launch } from '../shared/launch.ts';
import { levelsFolder } from './installation.ts';
import { UsageError } from './target.ts';

const HOST = '127.0.0.1';
/** Browsers keep settings for each port, so the same one is used whenever it is free. */
const DEFAULT_PORT = 4770;
const ANY_PORT = 0;

export interface WebServer {
  readonly url: string;
  close(): void;
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, HOST, resolve);
  });
}

function sendJson(response: ServerResponse, find: () => unknown): void {
  try {
    const json = JSON.stringify(find());
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(json);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    response.writeHead(500, { 'content-type': 'text/plain' }).end(error.message);
  }
}

/** Serves the built game on localhost only. `launch` is called on each page load. */
export async function serve(
  root: string,
  launch: (levels: LevelAccess) => Launch,
  port?: number,
): Promise<WebServer> {
  const serveFile = sirv(join(root, 'out/renderer'), { dev: true, etag: true });
  const levels = new LevelAccess(root, levelsFolder());
  const routes = new Map<string, (query: URLSearchParams) => unknown>([
    ['/launch.json', () => launch(levels)],
    ['/levels.json', () => levels.list()],
    ['/level.json', (query) => levels.openListed(query.get('name') ?? '')],
    [
      '/reread.json',
      (query) => levels.reread({ level: Number(query.get('level')), stamp: query.get('stamp') ?? '' }),
    ],
  ]);
  const server = createServer((request, response) => {
    // Guards against DNS rebinding, by which another site could read a level.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '');
    const [path, query] = (request.url ?? '').split('?');
    const route = routes.get(path);
    if (!isLocal) response.writeHead(403).end();
    else if (route) sendJson(response, () => route(new URLSearchParams(query)));
    else serveFile(request, response);
  });
  try {
    await listen(server, port ?? DEFAULT_PORT);
  } catch (error) {
    if (port !== undefined)
      throw new UsageError(`port ${port} cannot be used (${codeOf(error)}); choose another`);
    await listen(server, ANY_PORT);
  }
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
