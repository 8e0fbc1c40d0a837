import { joinWithAnd } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { isSearch, type Part, type TestResult } from '../contract/report.ts';
import type { StructureName } from '../contract/roles.ts';
import type { Step } from '../contract/step.ts';
import type { Bench } from '../judging/bench.ts';
import { isHarmless } from '../judging/blame.ts';
import { mazesToCheck } from '../search/mazes.ts';
import { searcherOf } from '../search/test-search.ts';
import { filmCalls } from './film-calls.ts';
import { filmSearch } from './film-search.ts';
import type { NodeFilm } from './node-film.ts';
import { sampleCalls } from './sample-calls.ts';
import type { SearchFilm } from './search-film.ts';

export type Film = NodeFilm | SearchFilm;

/** One of the report's tests; or else the user's own calls on a structure, or their own maze for the search. */
export interface FilmRequest {
  readonly part: Part;
  readonly test?: string;
  readonly calls?: readonly Step[];
  readonly maze?: { readonly name: string; readonly text: string };
}

/** @throws InputError if that part could not be built. */
export function makeFilm(bench: Bench, request: FilmRequest): Film {
  const { part } = request;
  const test = bench.report.tests.find((one) => one.part === part && one.id === request.test);
  return isSearch(part) ? searchFilm(bench, request, test) : nodeFilm(bench, part, request.calls ?? [], test);
}

const notBuilt = (): InputError => new InputError('This part cannot run until it compiles.');

function nodeFilm(
  { edition, executable }: Bench,
  structure: StructureName,
  own: readonly Step[],
  test?: TestResult,
): NodeFilm {
  const roles = edition.structures.find((one) => one.structure === structure);
  const isBuilt =
    executable && WebAssembly.Module.exports(executable.module).some(({ name }) => name === `${structure}.create`);
  if (!roles?.cast || !isBuilt) throw notBuilt();
  const subject = { structure, cast: roles.cast, executable };
  if (test === undefined)
    return filmCalls(subject, { steps: [{ action: 'create' }, ...own], setUp: own.length + 1, showsFlaws: true });
  const steps = test.failures.find(({ calls }) => calls)?.calls;
  return filmCalls(
    subject,
    steps ? { steps, setUp: steps.length, showsFlaws: true } : sampleCalls(roles, subject, test.id),
  );
}

function searchFilm(bench: Bench, request: FilmRequest, test: TestResult | undefined): SearchFilm {
  const { edition, rules, report } = bench;
  // The film is of the run that the report tells of.
  const onSound = test?.failures[0]?.onSound;
  const executable = onSound ? bench.soundBuilds.get(onSound.join()) : bench.executable;
  const order = (test ?? report.tests.find((one) => one.order))?.order;
  const searcher = order && edition.search && executable && searcherOf(edition, edition.search, executable, rules);
  const mazes = mazesToCheck(request.maze ? { [request.maze.name]: request.maze.text } : rules.mazes);
  const maze = mazes.find(({ name }) => name === (request.maze?.name ?? request.test));
  if (!searcher || !maze) throw notBuilt();

  const algorithm = searcher.frontier.structure === 'queue' ? 'bfs' : 'dfs';
  const film = filmSearch(searcher, maze, { algorithm, teleport: request.part === 'teleport', order });
  if (onSound)
    return { ...film, notes: [`This run has a sound ${joinWithAnd(onSound)} in place of yours.`, ...film.notes] };
  const isFaulty = report.tests.some((one) => !isSearch(one.part) && !isHarmless(one) && one.failures.length > 0);
  if (!isFaulty || film.diagnoses.length === 0) return film;
  // A log holds calls, so both its contents and the causes that are read from it assume that the structures work.
  return {
    ...film,
    diagnoses: film.diagnoses.map((one) => (one === film.crash ? one : { ...one, place: undefined, cause: undefined })),
    notes: [
      'A structure of yours fails its tests, so it may not hold what these calls should have left.',
      ...film.notes,
    ],
  };
}
