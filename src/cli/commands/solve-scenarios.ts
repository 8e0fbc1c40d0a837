import { runScenario } from '../../aquarium/run-scenarios.ts';
import { formatPoint } from '../../grid/point.ts';
import { AmbiguousMazeError } from '../../maze/ambiguous.ts';
import { readMazeAndSymbols } from '../../maze/formats/read-maze.ts';
import { MAX_FILE_BYTES } from '../../maze/limits.ts';
import type { MazeDraft } from '../../maze/maze.ts';
import { readScenarios, requireScenariosFit, scenarioMazes } from '../../maze/scenarios.ts';
import { countOf, formatNumber } from '../../text/plain.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { loadFile, nameOf } from '../input.ts';
import type { MazeFlags } from '../maze-options.ts';
import { NEGATIVE, print, printErrors, printJson } from '../output.ts';
import { withSymbolFlags } from '../symbol-flags.ts';

/** Runs each line of a `.scen` file on one map, and lists those whose cost is not the published one. */
export async function solveScenarios(
  mapPath: string,
  path: string,
  flags: MazeFlags & { readonly json?: boolean },
): Promise<void> {
  if (mapPath === '-' && path === '-')
    throw new InputError('Only one of the map and the scenarios can come from standard input.');
  const map = await loadFile(mapPath, MAX_FILE_BYTES, (bytes) => readMap(bytes, flags));
  const scenarios = await loadFile(path, MAX_FILE_BYTES, (bytes) => {
    const read = readScenarios(bytes);
    requireScenariosFit(map, read);
    return read;
  });

  const mazeOf = scenarioMazes(map);
  let [agree, pops] = [0, 0];
  for (const scenario of scenarios) {
    const result = runScenario(mazeOf(scenario), scenario, flags);
    pops += result.pops;
    if (result.agrees) {
      agree++;
      continue;
    }
    const found = result.cost === null ? 'there is no route' : `the route costs ${Number(result.cost.toFixed(5))}`;
    const ends = `From ${formatPoint(scenario.start)} to ${formatPoint(scenario.exit)}`;
    const problem: Problem = {
      line: scenario.line,
      message: `${ends} ${found}, but the published cost is ${scenario.cost}.`,
    };
    if (flags.json) printErrors([problem], nameOf(path));
    else print(`Line ${problem.line}: ${problem.message}`);
  }

  if (flags.json) printJson({ scenarios: scenarios.length, agree, pops });
  else
    print(
      `${flags.algorithm} finds the published cost in ${formatNumber(agree)} of ${countOf(scenarios.length, 'scenario')}, with ${countOf(pops, 'pop')}.`,
    );
  if (agree < scenarios.length) process.exitCode = NEGATIVE;
}

/** The scenarios bring the ends, so the map needs none. */
function readMap(bytes: Uint8Array, { wall, symbol: symbols }: MazeFlags): MazeDraft {
  try {
    return readMazeAndSymbols(bytes, { wall, symbols }).maze;
  } catch (error) {
    if (!(error instanceof AmbiguousMazeError)) throw withSymbolFlags(error);
    const questions = error.questions.filter(({ about }) => about === 'legend');
    if (questions.length === 0) return error.draft;
    throw withSymbolFlags(new AmbiguousMazeError(questions, error));
  }
}
