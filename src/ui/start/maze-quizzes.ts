import { type AquariumSession, isExample } from '../../aquarium/session.ts';
import { EXAMPLES } from '../../maze/examples.ts';
import { InputError, orInputError } from '../../text/problem.ts';
import { parse } from '../documents/schema.ts';
import type { MyWork } from '../my-work/my-work.ts';
import { MAZE_KIND } from './maze-document.ts';

/** Tells the session of the latest quiz that was begun on each example in an earlier visit. */
export async function loadExampleQuizzes(myWork: MyWork, { exampleQuizzes }: AquariumSession): Promise<void> {
  for (const { kind, name, id } of await myWork.store.labels()) {
    if (kind !== MAZE_KIND.id || exampleQuizzes.has(name) || !EXAMPLES.some((each) => each.name === name)) continue;
    const stored = await myWork.store.get(id);
    const document = orInputError(() => parse(MAZE_KIND.schema, stored));
    if (stored === undefined || document instanceof InputError) continue;
    const { maze, answers, breakpoints } = document.content;
    if ('byTick' in answers || answers.length === 0 || !isExample(name, maze)) continue;
    exampleQuizzes.set(name, { origin: myWork.originOf(stored), answers, breakpoints: breakpoints.cells });
  }
}
