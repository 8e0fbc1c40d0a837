import { DIRECTION_NAMES } from '../../grid/direction.ts';
import { NO_CELL } from '../../maze/maze.ts';
import { countOf } from '../../text/plain.ts';
import { ARRIVED, BEGUN, POPPED, type RewindableExplorer, TRAVELLED } from '../rewindable-explorer.ts';
import { latestEvent, type TickEvent } from '../tick-event.ts';
import { WallFollower } from '../travel/wall-follower.ts';
import { type LineId, pseudocode } from './pseudocode.ts';
import { explainHeading, explainTick } from './sentence.ts';
import { nameCell, VOCABULARY } from './words.ts';

/** One line of pseudocode being run. */
export interface Beat {
  readonly line: LineId;
  readonly sentence: string;
  /** How far the tick has got once this line has run, for `RewindableExplorer.hold`. */
  readonly progress: number;
  /** Whether the line acted or its test was true, as against a test that let the tick go by. */
  readonly took: boolean;
}

const acted = (line: LineId, progress: number, sentence: string): Beat => ({ line, progress, sentence, took: true });
const passed = (line: LineId, progress: number, sentence: string): Beat => ({ line, progress, sentence, took: false });

/** The lines that the latest tick ran, in order. The tick must not be held. */
export function beatsOf(explorer: RewindableExplorer): Beat[] {
  const event = latestEvent(explorer);
  if (event.kind === 'start') return [];
  const { algorithm, teleport } = explorer.settings;
  const isWall = algorithm === 'wall';
  const skipsFirst = isWall && teleport;
  const progress = skipsFirst ? TRAVELLED : BEGUN;

  if (event.kind === 'stuck') return [acted('empty', progress, explainTick(explorer))];
  const travel = travelBeats(explorer, event);
  const goesOn = passed('empty', progress, isWall ? 'Nemo has not left here this way before.' : 'Brain is not empty.');
  const opening = skipsFirst ? [...travel, goesOn] : [goesOn, ...travel];
  const listed = new Set(pseudocode(explorer.settings).map(({ id }) => id));
  const beats = event.kind === 'visit' ? [...opening, ...visitBeats(explorer, event)] : opening;
  return beats.filter(({ line }) => listed.has(line));
}

function travelBeats(explorer: RewindableExplorer, event: TickEvent): Beat[] {
  const { maze, brain, settings } = explorer;
  const isWall = settings.algorithm === 'wall';
  const retreats = event.kind === 'retreat';
  const target = `The target ${nameCell(maze, retreats && !isWall ? brain.peek() : event.to)}`;
  if (!retreats && !event.jumped) {
    return [passed('far', BEGUN, isWall ? 'The next new cell is one move away.' : `${target} is near.`)];
  }
  const far = isWall ? 'Nemo has been in the cell ahead before.' : `${target} is more than one move along the way.`;
  const unwound = isWall
    ? 'Nemo skips the cells he has seen.'
    : `Nemo pops ${countOf(event.backtrackPops, 'cell')} off backtrack.`;
  return [
    acted('far', BEGUN, far),
    acted('unwind', TRAVELLED, unwound),
    acted('retreat', ARRIVED, `Nemo swims to ${nameCell(maze, event.to)}.`),
  ];
}

function visitBeats(explorer: RewindableExplorer, event: TickEvent): Beat[] {
  const { maze, brain, settings } = explorer;
  const { pops, target } = VOCABULARY[settings.algorithm];
  const here = nameCell(maze, event.to);
  const beats = [
    acted('pop', POPPED, `Nemo ${pops} ${here}, ${target}.`),
    acted('arrive', ARRIVED, `Nemo is on ${here}${explorer.backtrack ? ', and pushes it on backtrack' : ''}.`),
  ];
  if (event.state === 'FREEDOM') return [...beats, acted('exit', ARRIVED, `${here} is an exit!`)];
  beats.push(passed('exit', ARRIVED, `${here} is not an exit.`));
  if (brain instanceof WallFollower) return [...beats, acted('each', ARRIVED, explainHeading(brain))];
  return [...beats, acted('each', ARRIVED, 'Nemo tries each neighbour in turn.'), ...neighbourBeats(explorer, event)];
}

function neighbourBeats(explorer: RewindableExplorer, event: TickEvent): Beat[] {
  const { maze, settings } = explorer;
  let progress = ARRIVED;
  return explorer.directions.flatMap((direction) => {
    const cell = maze.neighbour(event.to, direction);
    const side = `To the ${DIRECTION_NAMES[direction]}`;
    if (cell === NO_CELL) return [passed('test', progress, `${side} is a wall.`)];
    const name = nameCell(maze, cell);
    if (!event.pushed.includes(cell)) return [passed('test', progress, `${side}, ${name} is already discovered.`)];
    const reason = explorer.tookShortcutTo(cell) ? 'is nearer this way than it was' : 'is open and new';
    return [
      acted('test', progress, `${side}, ${name} ${reason}.`),
      acted('push', ++progress, `Nemo ${VOCABULARY[settings.algorithm].pushes} ${name}.`),
    ];
  });
}
