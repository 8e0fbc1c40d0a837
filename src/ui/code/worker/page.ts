// How the worker calls the page.
import { type Endpoint, wrap } from 'comlink';
import type { PageApi } from './protocol.ts';

const page = wrap<PageApi>(self as Endpoint);

export const tell: PageApi['tell'] = (progress) => void page.tell(progress);

/** In a page that is a file, WebKit lets no worker read a Blob or a File. The page then reads it for the worker. */
export async function readBlob(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer().catch(() => page.read(blob)));
}
