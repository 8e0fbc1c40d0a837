// `nemo open` answers at both 127.0.0.1 and localhost, and a browser keeps separate storage for each. My work is at
// 127.0.0.1. Only the window itself can read what is at localhost, not a frame in it, so the window goes there,
// leaves a backup with the server, and comes back.
import { InputError } from '../../text/problem.ts';
import { browserStore, windowStore } from '../documents/web-storage.ts';
import type { Messages } from '../frame/messages.ts';
import { addDocuments, readBackup, writeBackup } from '../my-work/backup.ts';
import { type Label, openDatabase } from '../my-work/database.ts';
import { DocumentStore, newId } from '../my-work/document-store.ts';
import { storeLeftWork } from '../my-work/pending-writes.ts';

const [HOME, OTHER] = ['127.0.0.1', 'localhost'];
/** Names the backup in the address, and in storage the list of documents that have been copied. */
const COPIED = 'from-localhost';
const TIMEOUT_MS = 5000;

let outcome: ((messages: Messages) => void) | undefined;

/** Says what was copied, or why it was not. Call it once the page has opened, since opening work clears the messages. */
export function reportCopiedWork(messages: Messages): void {
  outcome?.(messages);
}

/** Where the server holds a backup for a moment. Undefined unless `nemo open` serves this page, and not to a frame. */
function relayPath(): string | undefined {
  const json = document.getElementById('relay')?.textContent;
  return json && window.top === window && [HOME, OTHER].includes(location.hostname) ? JSON.parse(json).path : undefined;
}

/** Goes from localhost to 127.0.0.1, and on a first visit the other way. Resolves only if the page stays here. */
export async function visitOtherAddress(): Promise<void> {
  const [relay, next] = [relayPath(), new URL(location.href)];
  if (relay === undefined || next.searchParams.has(COPIED) || !browserStore.isOpen) return;
  const isHome = location.hostname === HOME;
  if (isHome && (browserStore.read(COPIED) ?? windowStore.read(COPIED)) !== undefined) return;
  next.hostname = isHome ? OTHER : HOME;
  // Another program may answer there, or none.
  const reply = await fetch(next.origin + relay, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
  if (reply?.status !== 204) return;
  try {
    if (isHome) windowStore.write(COPIED, []);
    else next.searchParams.set(COPIED, await sendBackup(relay));
  } catch (error) {
    const title = `Your work was not copied to ${next.host}. To move it, use “Download everything” in My work`;
    outcome = (messages) => messages.failure(title, error);
    return;
  }
  location.replace(next);
  await new Promise(() => {});
}

/** Returns the name under which the server holds it. */
async function sendBackup(relay: string): Promise<string> {
  const [store, name] = [new DocumentStore(await openDatabase()), newId()];
  await storeLeftWork(store);
  const reply = await fetch(relay + name, { method: 'PUT', body: (await writeBackup(store)).file });
  if (!reply.ok) throw new InputError('The program that serves this page did not accept it.');
  return name;
}

/** Adds what the window has brought from localhost. Each document comes once, so that a deleted one stays deleted. */
export async function takeWorkFromOtherAddress(store: DocumentStore): Promise<void> {
  const [relay, address] = [relayPath(), new URL(location.href)];
  const name = address.searchParams.get(COPIED);
  if (relay === undefined || name === null) return;
  address.searchParams.delete(COPIED);
  history.replaceState(history.state, '', address);
  const other = `${OTHER}:${location.port}`;
  try {
    const reply = await fetch(relay + encodeURIComponent(name));
    if (!reply.ok) throw new InputError(`It is still there. Go to http://${other}/ to try again.`);
    const keyOf = ({ id, fingerprint }: Label): string => `${id} ${fingerprint}`;
    const copied = Object.values(Object(browserStore.read(COPIED)));
    const documents = (await readBackup(await reply.blob())).filter((each) => !copied.includes(keyOf(each)));
    const added = await addDocuments(store, documents);
    if (store.unstored.size === 0) browserStore.write(COPIED, [...copied, ...documents.map(keyOf)]);
    const message = 'Stacked Nemo now always uses this address.';
    if (added > 0)
      outcome = (messages) => messages.note(`Your work from ${other} is now in My work here.`, [{ message }]);
  } catch (error) {
    outcome = (messages) => messages.failure(`Your work at ${other} was not copied here`, error);
  }
}
