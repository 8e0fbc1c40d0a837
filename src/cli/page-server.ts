import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../text/problem.ts';
import { sendCompilerFile } from './compiler-files.ts';
import { printNotes } from './output.ts';
import { PORT_TAKEN, USUAL_PORT } from './usual-port.ts';

const LOOPBACK = '127.0.0.1';

/** By path. `render` runs for each request. */
export type Routes = Map<string, { readonly type: string; render(): Promise<string> }>;

/** Serves these and the compiler to this computer alone, and returns the address. */
export async function servePage(routes: Routes): Promise<string> {
  const server = createServer((request, response) => void answer(request, response, routes));
  const listen = (port: number): Promise<unknown> => once(server.listen(port, LOOPBACK), 'listening');
  try {
    await listen(USUAL_PORT).catch(async () => {
      await listen(0);
      printNotes([{ message: PORT_TAKEN }]);
    });
  } catch (error) {
    throw new InputError(`Cannot serve the page: ${(error as Error).message}`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

async function answer(request: IncomingMessage, response: ServerResponse, routes: Routes): Promise<void> {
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
