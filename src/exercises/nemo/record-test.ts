import { joinWithAnd } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { COURSE, type CourseRecording } from '../program/course-tests.ts';
import type { Part } from '../report.ts';
import { algorithmOf } from '../search/program/containers.ts';
import { recordSearch } from '../search/program/record-search.ts';
import type { SearchRecording } from '../search/program/search-recording.ts';
import type { Call } from '../structure/contract.ts';
import { type CallsRecording, recordCalls } from '../structure/record-calls.ts';
import { mazesToCheck } from './mazes.ts';
import type { BlamedResult } from './reference-run.ts';
import { isSearch } from './rules.ts';
import type { TestedBuild } from './test-submission.ts';

export type TestRecording = CallsRecording | SearchRecording | CourseRecording;

/** One of the report's tests; or else the user's own calls on a structure, or their own maze for the search. */
export interface RecordingRequest {
  readonly part: Part;
  readonly test?: string;
  readonly calls?: readonly Call[];
  readonly maze?: { readonly name: string; readonly text: string };
}

const notBuilt = (): InputError => new InputError('This part cannot run until it compiles.');

/** Runs a test again, to be watched. @throws InputError if that part could not be built. */
export function recordTest(build: TestedBuild, request: RecordingRequest): TestRecording {
  if (request.part === COURSE) return recordCourseTest(build, request.test);
  const test = build.results.find(({ part, id }) => part === request.part && id === request.test);
  if (!build.parts || test?.failures[0]?.fault === 'compile') throw notBuilt();
  // The recording is of the run that the report tells of.
  const { structures } = test?.onReference?.parts ?? build.parts;
  if (isSearch(request.part)) return recordMaze(build, request, test);
  const subject = structures.find(({ structure }) => structure === request.part)?.subject;
  if (!subject) throw notBuilt();
  const own: Call[] = [{ action: 'create' }, ...(request.calls ?? [])];
  const example = test?.example?.() ?? { subject, calls: own, setUp: own.length };
  return recordCalls(example.subject, example.calls, example.setUp);
}

function recordCourseTest({ courseResults, rules }: TestedBuild, name: string | undefined): CourseRecording {
  if (rules.tests?.some((test) => test.name === name && test.isHidden))
    throw new InputError('A hidden test cannot be watched.');
  const recording = courseResults.find(({ id }) => id === name)?.record?.();
  if (!recording) throw notBuilt();
  return recording;
}

function recordMaze(
  { parts, results, rules }: TestedBuild,
  request: RecordingRequest,
  test: BlamedResult | undefined,
): SearchRecording {
  const searcher = (test?.onReference?.parts ?? parts)?.searcher;
  const order = (test ?? results.find((one) => one.order))?.order;
  const mazes = mazesToCheck(request.maze ? { [request.maze.name]: request.maze.text } : rules.mazes);
  const maze = mazes.find(({ name }) => name === (request.maze?.name ?? request.test));
  if (!searcher || !maze || !order) throw notBuilt();

  const algorithm = algorithmOf(searcher.frontier);
  const recording = recordSearch(searcher, maze, { algorithm, teleport: request.part === 'teleport', order });
  const withNote = (note: string): SearchRecording => ({ ...recording, notes: [note, ...recording.notes] });
  if (test?.onReference)
    return withNote(`This run has a working ${joinWithAnd(test.onReference.classes)} in place of yours.`);
  const isInherited = (test ? [test] : results).some(
    ({ part, failures }) => isSearch(part) && failures[0]?.isConsequence,
  );
  if (!isInherited || recording.diagnoses.length === 0) return recording;
  // A log holds calls, so both its contents and the causes that are read from it assume that the structures work.
  return {
    ...withNote('Your list, stack or queue fails its tests, so its real contents may differ from what is shown here.'),
    diagnoses: recording.diagnoses.map((one) =>
      one === recording.crash ? one : { ...one, place: undefined, cause: undefined },
    ),
  };
}
