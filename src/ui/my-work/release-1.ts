// Turns what the first release left in localStorage into documents.
import { InputError, orInputError } from '../../text/problem.ts';
import type { DocumentData } from '../documents/document.ts';
import { damaged } from '../documents/schema.ts';
import { type Documents, documentsOfTab, drawingOf, mazeOf, mazeWith, robotOf } from '../documents/tab-states.ts';

/** Documents, and the names of the entries that they were made from. */
interface ConvertedEntries {
  readonly documents: readonly (DocumentData & { readonly kind: string })[];
  readonly names: readonly string[];
}

/** The oldest first, so that what was on screen comes last. An entry that cannot be read is left out. */
export function convertOldEntries(entries: ReadonlyMap<string, unknown>): ConvertedEntries[] {
  const converted: ConvertedEntries[] = [];
  const read = (name: string): Record<string, unknown> => Object(entries.get(name));
  const convert = (names: string[], make: () => Documents): void => {
    if (!names.some((name) => entries.has(name))) return;
    const made = orInputError(make);
    if (made instanceof InputError) return;
    const documents = Object.entries(made).flatMap(([kind, data]) => (data ? [{ ...data, kind }] : []));
    converted.push({ documents, names });
  };
  const namesIn = (folder: string): string[] => [...entries.keys()].filter((name) => name.startsWith(folder));
  const { state: robotState, speed: robotSpeed } = read('tab/robots');
  const openDraft = namesIn('robots/').find((name) => chosenIn(read(name), robotState) >= 0);

  for (const name of namesIn('earlier/'))
    convert([name], () => documentsOfTab(name.slice('earlier/'.length), read(name)));
  convert(['edit set aside'], () => ({ drawing: drawingOf(read('edit set aside').edit, '') }));
  for (const name of namesIn('robots/'))
    if (name !== openDraft) convert([name], () => ({ robot: robotOf(read(name)) }));
  if (openDraft === undefined) convert(['tab/robots'], () => documentsOfTab('robots', read('tab/robots')));
  else {
    const { tick, maxSteps, breakpoints } = Object(robotState);
    const draft = { ...read(openDraft), breakpoints, chosen: chosenIn(read(openDraft), robotState), tick, maxSteps };
    convert([openDraft, 'tab/robots'], () => ({ robot: robotOf(draft, robotSpeed) }));
  }
  convert(['robots'], () => ({}));
  convert(['run', 'maze', 'tab/aquarium', 'tab/race'], () => {
    const [run, { stamp, ...maze }, aquarium, race] = [
      read('run'),
      read('maze'),
      read('tab/aquarium'),
      read('tab/race'),
    ];
    if (entries.has('run') && stamp === run.maze) return { maze: mazeOf({ ...run, maze }, aquarium, race) };
    if (entries.has('run') || !(Object(aquarium.state).lesson || Object(race.state).lanes)) throw damaged('run');
    // The run was stored only once it had changed, and until then it was the first example's.
    return { maze: mazeWith({ name: 'reef.txt', maze: 'reef.txt', tick: 0 }, aquarium, race) };
  });
  for (const tab of ['editor', 'explorer', 'structures'])
    convert([`tab/${tab}`], () => documentsOfTab(tab, read(`tab/${tab}`)));
  return converted;
}

/** The tab stored a copy of its draft with only the world on screen. This is that world's index in the draft, or -1. */
function chosenIn(draft: unknown, tabState: unknown): number {
  const [whole, part] = [Object(draft), Object(tabState)];
  if (whole.program !== part.program || !Array.isArray(whole.worlds) || !Array.isArray(part.worlds)) return -1;
  return whole.worlds.findIndex((world: unknown) => JSON.stringify(world) === JSON.stringify(part.worlds[0]));
}
