import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../text/problem.ts';
import type { BackupRelay } from './backup-relay.ts';
import { sendCompilerFile } from './compiler-files.ts';
import { printNotes } from './output.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps a page's work by its address, so the ports are tried in the same order every time. 0 is any port. */
const USUAL_PORT = 4173;
const PORTS = [...Array.from({ length: 10 }, (_, i) => USUAL_PORT + i), 0];
const PORT_TAKEN = `Port ${USUAL_PORT} is in use, probably by another copy of Stacked Nemo, so the page has a different address this time. Each address has its own My work. To see your usual work, stop the other program and start again. To move work between addresses, use "Download everything" and "Open a backup" in My work.`;

/** By path. `render` runs for each request. */
export type Routes = Map<string, { readonly type: string; render(): Promise<string> }>;

/** Serves these and the compiler to this computer alone, and returns the address. */
export async function servePage(routes: Routes, relay: BackupRelay): Promise<string> {
  // Answering fails only if the browser has gone in the middle of its request.
  const server = createServer((request, response) =>
    answer(request, response, routes, relay).catch(() => response.destroy()),
  );
  for (const port of PORTS) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      if (port !== USUAL_PORT) printNotes([PORT_TAKEN]);
      break;
    } catch (error) {
      if (port === 0) throw new InputError(`Cannot serve the page: ${(error as Error).message}`);
    }
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  routes: Routes,
  relay: BackupRelay,
): Promise<void> {
  const send = (status: number, body: string, type = 'text/plain'): void => {
    response.writeHead(status, {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
      Allow: 'GET, HEAD',
    });
    response.end(body);
  };

  if (!isAddressedToUs(request)) return send(403, 'Use the address that nemo printed.\n');
  if (request.url?.startsWith(relay.path)) return relay.answer(request, response);
  if (request.method !== 'GET' && request.method !== 'HEAD') return send(405, 'The page can only be read.\n');
  const [path = ''] = request.url?.split('?') ?? [];
  if (sendCompilerFile(path, response)) return;
  const route = routes.get(path);
  if (route === undefined) return send(404, 'There is nothing here but the page, at /.\n');
  try {
    send(200, await route.render(), route.type);
  } catch (error) {
    send(500, `${(error as Error).message}\n`);
  }
}

/** A web site can point its own name at 127.0.0.1, and would then be allowed to read the user's file. */
function isAddressedToUs({ headers, socket }: IncomingMessage): boolean {
  return [LOOPBACK, 'localhost'].some((name) => headers.host?.toLowerCase() === `${name}:${socket.localPort}`);
}
