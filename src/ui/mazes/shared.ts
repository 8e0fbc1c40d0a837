import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { exampleNameOf } from '../../maze/examples.ts';
import type { Signal } from '../../timeline/signal.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import type { MazeOpener } from './maze-opener.ts';

/** What the tabs that show a maze have in common. */
export interface Shared {
  readonly session: AquariumSession;
  readonly opener: MazeOpener;
  /** The maze's document. */
  readonly document: DocumentAdapter;
  readonly searchDocument: DocumentAdapter;
  /** My search. `restarted` fires when a run of it has arrived that is to play from its start. */
  readonly mine: { readonly restarted: Signal; createEditor(): EditorOfSearch };
  /** Opens the dialog in which a teacher does that. */
  setAssignment(): void;
}

export interface EditorOfSearch {
  readonly element: HTMLElement;
  /** `aquarium` is the run of My search, if one is on show, and `line` is the timeline's. */
  show(aquarium: Aquarium | undefined, line?: number): void;
}

export function mazeNameOf({ name, isExample }: AquariumSession): string {
  return isExample ? exampleNameOf(name) : name;
}
