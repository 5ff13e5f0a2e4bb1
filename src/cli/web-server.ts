import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Launch } from '../shared/launch.ts';
import { codeOf } from './files.ts';
import { UsageError } from './target.ts';

const HOST = '127.0.0.1';
/** Browsers keep settings for each port, so the same one is used whenever it is free. */
const USUAL_PORT = 4770;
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

/** Serves the built game to this computer alone. `launch` is asked anew on each load of the page. */
export async function serve(root: string, launch: () => Launch, port?: number): Promise<WebServer> {
  const serveFile = sirv(join(root, 'out/renderer'), { dev: true, etag: true });
  const server = createServer((request, response) => {
    // Another site must not be able to read a level by pointing its own name at this address.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '');
    if (!isLocal) response.writeHead(403).end();
    else if (request.url !== '/launch.json') serveFile(request, response);
    else response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(launch()));
  });
  try {
    await listen(server, port ?? USUAL_PORT);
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
