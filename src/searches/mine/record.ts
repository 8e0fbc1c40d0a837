// Runs a student's search. This needs the runtime, so import it only when there is one to run.
import { IntLog } from '../../collections/int-log.ts';
import { formatPoint } from '../../grid/point.ts';
import { parseScript } from '../../languages/js/source/parse.ts';
import type { CompileError, Language, Process } from '../../languages/program.ts';
import { attempt, RunError } from '../../languages/run-error.ts';
import { Flood } from '../../maze/flood.ts';
import { type Cell, type Maze, NO_CELL } from '../../maze/maze.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { addCalls } from './add-calls.ts';
import main from './files/main.ts?raw';
import watch from './files/watch.ts?raw';
import { MARK, NOT_A_CELL, SWIM } from './files/words.ts';
import words from './files/words.ts?raw';
import writer from './files/writer.ts?raw';
import { judgeRoute } from './judge-route.ts';
import { FILE_NAME, filesOf, LIBRARY } from './library.ts';
import { readStructures, readTicks } from './read-words.ts';
import { lengthOf, pointOfWord, type SearchRecording } from './recording.ts';

const OURS = [...LIBRARY, ...filesOf({ main, watch, words, writer })];
const MAX_CELLS = 300_000;
const MAX_WORDS = 20_000_000;
const KEPT_OUTPUT = 5000;
/** A run is stopped after so many steps or visits, and so many more for each cell. */
const STEPS = { least: 1_000_000, perCell: 500 };
const VISITS = { least: 5000, perCell: 10 };

/** Returns an error if the code cannot run at all. */
export async function recordSearch(js: Language, text: string, maze: Maze): Promise<SearchRecording | CompileError> {
  if (maze.cellCount > MAX_CELLS)
    return {
      message: `My search works on mazes of up to ${formatNumber(MAX_CELLS)} cells. Choose a smaller maze.`,
      place: undefined,
    };
  const script = parseScript({ name: FILE_NAME, text });
  if (!('ast' in script)) return script;
  const { names, ...watched } = addCalls(script);
  const hidden = OURS.map(({ name }) => name);
  const program = await js.build([{ name: FILE_NAME, ...watched }, ...OURS], { main: 'main.ts', hidden });
  const [error] = program.errors;
  if (error?.place?.file === 'main.ts')
    return { message: 'Your code must export a function named search.', place: undefined };
  if (error) return error;

  const flood = new Flood(maze);
  flood.advance(maze.cellCount);
  const log = new IntLog();
  const decoder = new TextDecoder();
  let [output, visits] = ['', 0];
  const process = program.start({
    onOutput(bytes) {
      const piece = decoder.decode(bytes);
      if (!piece.startsWith(MARK)) output = (output + piece).slice(0, KEPT_OUTPUT);
      if (!piece.startsWith(MARK) || piece === MARK) return;
      const batch = piece.slice(MARK.length).split(',').map(Number);
      // A visit is sent at once, so it is the last event of its batch.
      const isVisit = batch.at(-4) === SWIM && endsInEvent(batch);
      const crash = isVisit ? crashInto(maze, batch.at(-1) as number, process) : undefined;
      for (const word of crash ? batch.slice(0, -4) : batch) log.push(word);
      if (crash) throw crash;
      if (isVisit) visits++;
      if (visits > VISITS.least + VISITS.perCell * maze.cellCount || log.getSize() > MAX_WORDS) process.interrupt();
    },
  });
  process.stepLimit = STEPS.least + STEPS.perCell * maze.cellCount;
  const ending = attempt(() => process.runMain([describe(maze, flood)]));
  process.close?.();

  const all = Int32Array.from(log.from(0));
  const { returned, tickEnds, visits: cells } = readTicks(all, maze);
  const failure = ending instanceof RunError && returned === undefined && explainFailure(ending, visits);
  const outcome = failure || judgeRoute(maze, flood, returned);
  const structures = readStructures(all, names);
  // The last tick takes Nemo to the exit, or says why not.
  const end = outcome.route.at(-1) ?? NO_CELL;
  if (end === NO_CELL || end !== cells.at(-1)) {
    tickEnds.push(tickEnds.at(-1) ?? 0);
    cells.push(end);
  }
  return { text, words: all, tickEnds, visits: cells, structures, output, ...outcome };
}

function describe(maze: Maze, flood: Flood): string {
  const { width, height, start, tiles, exits } = maze;
  let exit: Cell | undefined = maze.isExit(start) ? start : undefined;
  flood.traceRoute((cell) => {
    exit ??= cell;
  });
  const costs = Array.from(tiles, (_, cell) => (maze.isOpen(cell) ? maze.costOf(cell) : 0)).join('');
  return JSON.stringify({ width, height, start, exit: exit ?? exits[0], costs });
}

function endsInEvent(batch: readonly number[]): boolean {
  let at = 0;
  while (at < batch.length - 4) at += lengthOf(batch[at] as number);
  return at === batch.length - 4;
}

function crashInto(maze: Maze, word: number, { frames }: Process): RunError | undefined {
  const point = pointOfWord(maze, word);
  if (word !== NOT_A_CELL && !maze.isWall(point)) return undefined;
  const calls = frames.flatMap(({ function: { name }, place }) =>
    place.file === FILE_NAME ? { function: name, place } : [],
  );
  const where = word === NOT_A_CELL ? 'off the map' : `into the wall at ${formatPoint(point)}`;
  return new RunError('abort', `Nemo swims ${where}.`, calls);
}

function explainFailure(
  { kind, message, place }: RunError,
  visits: number,
): Pick<SearchRecording, 'route' | 'verdict' | 'errorLine'> {
  const stopped = `The search had not ended after ${countOf(visits, 'visit')}, so it was stopped. Check for an infinite loop.`;
  return { route: [], verdict: kind === 'limit' ? stopped : message, errorLine: place?.line ?? 0 };
}
