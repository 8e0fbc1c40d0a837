import { countOf } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { aboutFile, OpenFailures } from '../frame/open-failures.ts';
import type { Page } from '../frame/page.ts';
import type { NamedMaze } from './find-maze.ts';
import type { ScenarioOpener } from './scenario-opener.ts';

/** The steps of opening one maze. */
interface Opener {
  readonly scenarios: ScenarioOpener;
  /** Gives undefined if the reading is canceled. */
  find(file: File): Promise<NamedMaze | undefined>;
  show(maze: NamedMaze): Promise<void>;
}

/** Shows each maze and each list of scenarios in turn, which puts it in My work, and names the files that failed. */
export async function openSeveral(
  page: Page,
  opener: Opener,
  files: readonly File[],
  lists: readonly File[],
): Promise<void> {
  const failures = new OpenFailures();
  const mazes: NamedMaze[] = [];
  for (const file of files) {
    const wasCanceled = await failures.attempt(file.name, async () => {
      const maze = await opener.find(file);
      if (maze) mazes.push(maze);
      return maze === undefined;
    });
    if (wasCanceled) return;
  }

  const tab = page.active?.entry.id;
  // The first file comes last, so that it stays on screen.
  for (const maze of mazes.toReversed()) {
    // A maze without a start or an exit has led to the editor.
    if (tab !== undefined) await page.show(tab);
    await opener.show(maze);
  }
  for (const list of lists.toReversed()) {
    await failures.attempt(list.name, async () => {
      // Maps of one size may all fit, and the list for `den.map` is called `den.map.scen`.
      const named = mazes.filter(({ name }) => list.name.startsWith(name));
      await opener.scenarios.read(list, list.name);
      if (await opener.scenarios.begin(...named, ...mazes)) return;
      throw new InputError('It fits none of the mazes that were opened with it.');
    });
  }

  failures.show(page.messages);
  const notes = mazes.flatMap(({ name, notes, questions }) =>
    [...notes, ...questions].map((note) => aboutFile(name, note)),
  );
  if (mazes.length > 0) page.messages.note(`${countOf(mazes.length, 'maze')} added to My work`, notes);
}
