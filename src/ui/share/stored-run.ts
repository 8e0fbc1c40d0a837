import type { AquariumSession } from '../../aquarium/session.ts';
import { restoreRun, type SavedRun, saveRun } from '../aquarium/saved-run.ts';
import { damaged, recordOf } from '../saved/fields.ts';
import { stampOf } from '../saved/packed-maze.ts';
import { readStored, removeStored, writeStored } from '../saved/storage.ts';

/** The session's run in storage. The maze is large and seldom changes, so it has its own entry, which the run names. */
export class StoredRun {
  private readonly session: AquariumSession;
  /** The stamp of a maze that did not fit, which is not worth trying again. */
  private refused: string | undefined;

  constructor(session: AquariumSession) {
    this.session = session;
  }

  /** The run, with a short stamp in place of its maze. */
  summary(): Omit<SavedRun, 'maze'> & { readonly maze: string } {
    return { ...saveRun(this.session), maze: stampOf(this.session.maze) };
  }

  /** Returns false if storage is blocked or has no room. */
  store(): boolean {
    const summary = this.summary();
    if (summary.maze === this.refused) return false;
    // Asked of storage itself, since another window may have stored another maze.
    if (Object(readStored('run')).maze !== summary.maze) {
      removeStored('run');
      removeStored('maze');
      if (!writeStored('maze', { stamp: summary.maze, ...saveRun(this.session).maze })) {
        this.refused = summary.maze;
        return false;
      }
    }
    return writeStored('run', summary);
  }

  /**
   * Returns false if no run is stored.
   * @throws InputError, having changed nothing, if it is damaged.
   */
  recall(): boolean {
    const stored = readStored('run');
    if (stored === undefined) return false;
    try {
      const [run, maze] = [recordOf(stored, 'run'), recordOf(readStored('maze'), 'maze')];
      if (maze.stamp !== run.maze) throw damaged('maze');
      restoreRun(this.session, { ...run, maze });
      return true;
    } catch (error) {
      // Left there, it would vouch for the damaged maze, which would then never be written afresh.
      removeStored('run');
      throw error;
    }
  }
}
