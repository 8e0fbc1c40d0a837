import type { AquariumSession } from '../../aquarium/session.ts';
import { exampleNameOf } from '../../maze/examples.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import type { MazeOpener } from './maze-opener.ts';

/** What the tabs that show a maze have in common. */
export interface Shared {
  readonly session: AquariumSession;
  readonly opener: MazeOpener;
  /** The maze's document. */
  readonly document: DocumentAdapter;
}

export function mazeNameOf({ name, isExample }: AquariumSession): string {
  return isExample ? exampleNameOf(name) : name;
}
