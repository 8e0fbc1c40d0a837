import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * Holds a backup of My work in memory while the browser goes from localhost to 127.0.0.1. See ui/start/one-address.ts.
 */
export class BackupRelay {
  /** Only the page is told this path, so no other site can leave a backup here or take one. */
  readonly path = `/relay/${randomUUID()}/`;
  private readonly backups = new Map<string, Buffer>();

  /** The path itself shows that this is the same server. A name under it can be written, and then read once. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', method } = request;
    response.setHeader('Cache-Control', 'no-store');
    if (url === this.path) response.writeHead(204, { 'Access-Control-Allow-Origin': '*' }).end();
    else if (method === 'PUT') {
      this.backups.set(url, await buffer(request));
      response.writeHead(204).end();
    } else {
      const backup = this.backups.get(url);
      this.backups.delete(url);
      response.writeHead(backup ? 200 : 404, { 'Content-Type': 'application/json' }).end(backup);
    }
  }
}
