import { InputError } from '../../../text/problem.ts';
import { isStorageOpen, readStored, removeStored, writeStored } from '../../saved/storage.ts';
import { type Draft, unusedName } from './draft.ts';
import { readDraft, writeDraft } from './saved-draft.ts';

/** Holds each draft's id with a stamp of its latest change. The draft itself is under `robots/ID`. */
const INDEX = 'robots';

/** The user's drafts. Each is stored by itself as it changes, so one that is too large harms no other. */
export class Shelf {
  private readonly entries = new Map<string, { draft: Draft; stamp: unknown }>();
  private readonly onFull: () => void;
  private isFull = false;

  /** `onFull` is called when a draft first fails to fit in the browser's storage. */
  constructor(onFull: () => void) {
    this.onFull = onFull;
    for (const [id, stamp] of Object.entries(readIndex())) {
      try {
        this.entries.set(id, { draft: { ...readDraft(readStored(`${INDEX}/${id}`)), id }, stamp });
      } catch (error) {
        // It stays in storage, where a newer release may yet read it.
        if (!(error instanceof InputError)) throw error;
      }
    }
  }

  /** The oldest first. */
  get drafts(): Draft[] {
    return Array.from(this.entries.values(), ({ draft }) => draft);
  }

  /** Gives the draft with an id and a name of its own. */
  add(draft: Draft): Draft {
    return this.store({ ...draft, id: `draft-${newStamp()}`, name: unusedName(draft.name, this.drafts) });
  }

  /** If another window has changed the draft meanwhile, both versions are kept, and this one comes back with a new id. */
  update(draft: Draft): Draft {
    const stamp = readIndex()[draft.id];
    return stamp === undefined || stamp === this.entries.get(draft.id)?.stamp ? this.store(draft) : this.add(draft);
  }

  remove(id: string): void {
    this.entries.delete(id);
    removeStored(`${INDEX}/${id}`);
    writeStored(INDEX, { ...readIndex(), [id]: undefined });
  }

  private store(draft: Draft): Draft {
    const { id } = draft;
    const stamp = newStamp();
    const fits =
      writeStored(`${INDEX}/${id}`, writeDraft(draft)) && writeStored(INDEX, { ...readIndex(), [id]: stamp });
    this.entries.set(id, { draft, stamp: fits ? stamp : this.entries.get(id)?.stamp });
    if (!fits && !this.isFull && isStorageOpen()) this.onFull();
    this.isFull = !fits;
    return draft;
  }
}

function readIndex(): Readonly<Record<string, unknown>> {
  return Object(readStored(INDEX));
}

function newStamp(): string {
  return Math.random().toString(36).slice(2);
}
