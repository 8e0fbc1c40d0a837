import { type Draft, NEW_DRAFT } from '../../projects/assignment/draft.ts';
import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { Signal } from '../../timeline/signal.ts';
import type { DocumentAdapter, DocumentData, OpenReason } from '../documents/document.ts';
import { DRAFT_KIND, DRAFT_VERSION } from './draft-document.ts';

/** The assignment that is being created. */
export class DraftSession implements DocumentAdapter<Draft> {
  readonly kind = DRAFT_KIND;
  readonly changed = new Signal();
  /** Fires when the user opens one in My work. */
  readonly chosen = new Signal();
  draft = NEW_DRAFT;
  private origin = givenOrigin();

  change(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.changed.emit();
  }

  read(): DocumentData & { origin: Origin } {
    const { draft, origin } = this;
    return { origin, name: draft.name || 'Assignment', content: { version: DRAFT_VERSION, ...draft }, view: {} };
  }

  /** The draft before it stays in My work. */
  open(draft: Draft, origin: Origin, reason?: OpenReason): void {
    this.origin = origin;
    this.change(draft);
    if (reason === 'chosen') this.chosen.emit();
  }

  rename(name: string): void {
    this.change({ name });
  }
}
