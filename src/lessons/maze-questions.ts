import { Aquarium } from '../aquarium/aquarium.ts';
import { DEFAULT_SETTINGS } from '../aquarium/settings.ts';
import { DIRECTION_NAMES, type Direction } from '../grid/direction.ts';
import { readMaze } from '../maze/formats/read-maze.ts';
import { type Cell, NO_CELL, nameCell } from '../maze/maze.ts';
import { firstCells, pushedOn } from '../replay/readings.ts';
import { directionsOf } from '../searches/search.ts';
import type { LessonRun, MazeStep } from './lesson.ts';
import type { Choice, Place, Question } from './question.ts';

const DIRECTIONS = directionsOf(DEFAULT_SETTINGS.order);

/** The run at the end of a tick, without sharks. */
export function aquariumOf({ maze, algorithm, teleport }: LessonRun, tick: number): Aquarium {
  const aquarium = new Aquarium(readMaze(maze).maze, { ...DEFAULT_SETTINGS, algorithm, teleport, sharks: 0 });
  while (aquarium.tick < tick) if (!aquarium.step()) throw new RangeError(`The run has no tick ${tick}`);
  return aquarium;
}

export function mazeQuestions({ run, questions }: MazeStep): Question[] {
  return questions.flatMap((question) => {
    if (question.ask !== 'choice') return question.ticks.flatMap((tick) => ASKERS[question.ask](run, tick));
    const { tick, prompt } = question;
    const choices = question.choices.map(([label, why, isRight = false]) => ({ label, why, isRight }));
    return { prompt, choices, before: { tick }, after: { tick } };
  });
}

const ASKERS = { pop: askPop, pushes: askPushes, move: askMove };

/** Which cell leaves brain in this tick? It stops before the tick's pushes, which may be asked about next. */
function askPop(run: LessonRun, tick: number): Question[] {
  const { maze, replayer } = aquariumOf(run, tick - 1);
  const isStack = replayer.frontier?.info.kind === 'stack';
  const [end, rule] = isStack ? ['on top of', 'pushed last'] : ['at the front of', 'added first'];
  const waiting = firstCells(replayer.frontier, Number.POSITIVE_INFINITY);
  const choices = waiting.map((cell, place): Choice => {
    const label = nameCell(maze, cell);
    const jump = maze.distance(replayer.nemo, cell) > 1 ? ' It is not next to Nemo, so he teleports there.' : '';
    const why =
      place === 0
        ? `${label} was ${end} brain, because it was ${rule}.${jump}`
        : `${label} has to wait, however close it is. The next cell is the one ${end} brain, which was ${rule}.`;
    return { label, cell, isRight: place === 0, why };
  });
  const prompt = `Which cell does Nemo ${isStack ? 'pop' : 'dequeue'} next?`;
  return [{ prompt, choices: inReadingOrder(choices), before: { tick: tick - 1 }, after: { tick } }];
}

/** Which cells does this tick push, and in which order? There is a question for each, and one for stopping. */
function askPushes(run: LessonRun, tick: number): Question[] {
  const aquarium = aquariumOf(run, tick);
  const { maze, replayer } = aquarium;
  const { nemo } = replayer;
  const pushes = pushedOn(replayer, replayer.frontier);
  const pushedByLine = aquarium.lineSteps.map((_, line) => {
    aquarium.showLine(line);
    return pushedOn(replayer, replayer.frontier).length;
  });
  // The last line before the next push has Nemo on the cell, with the earlier pushes made.
  const placeAfter = (count: number): Place =>
    count < pushes.length ? { tick, line: pushedByLine.indexOf(count + 1) - 1 } : { tick };

  return [...pushes, undefined].map((answer, count) => {
    const choiceAt = (direction: Direction): Choice => {
      const cell = maze.neighbor(nemo, direction);
      const side = DIRECTION_NAMES[direction];
      if (cell === NO_CELL) return { label: side, isRight: false, why: `There is coral to the ${side}.` };
      const [name, turn] = [nameCell(maze, cell), pushes.indexOf(cell)];
      const why =
        turn < count
          ? `${name} has already been discovered. If it were pushed again, Nemo could go in circles.`
          : turn === count
            ? `${name} is open and new, so it is marked as discovered and pushed.`
            : `${name} is open and new, but Nemo looks west, east, north and then south, so another cell comes first.`;
      return { label: side, cell, isRight: cell === answer, why };
    };
    const stop: Choice = {
      label: 'no more',
      isRight: answer === undefined,
      why:
        answer === undefined
          ? 'The other sides are coral or already discovered, so the tick is over.'
          : 'A cell next to Nemo is still open and undiscovered.',
    };
    const prompt = `Nemo is on ${nameCell(maze, nemo)}. Which neighbor does he push ${count === 0 ? 'first' : 'next'}?`;
    return { prompt, choices: [...DIRECTIONS.map(choiceAt), stop], before: placeAfter(count), after: { tick } };
  });
}

/** Where does this tick take a Nemo who swims back with a backtrack stack? */
function askMove(run: LessonRun, tick: number): Question[] {
  const { maze, replayer } = aquariumOf(run, tick - 1);
  const { nemo: answer, state } = aquariumOf(run, tick).replayer;
  const here = replayer.nemo;
  const [target = NO_CELL] = firstCells(replayer.frontier, 1);
  const name = (cell: Cell): string => nameCell(maze, cell);
  const why = (cell: Cell): string => {
    if (state !== 'BACKTRACK')
      return cell === answer
        ? `The target ${name(target)} is next to him, so he pops it from brain, swims there and pushes it on backtrack.`
        : `The target, on top of brain, is next to Nemo now, so he has no need to go back or to wait.`;
    if (cell === answer)
      return `The target ${name(target)} is too far, so he pops ${name(here)} from backtrack and swims to the new top, ${name(cell)}.`;
    if (cell === target) return `${name(target)} is the target, but it is not next to Nemo, and he cannot teleport.`;
    if (cell === here)
      return `${name(here)} is on top of backtrack, but Nemo is already there. He must pop before he peeks.`;
    return `${name(cell)} is not the way that he came. Look under the top of backtrack.`;
  };
  const cells = new Set([here, target, ...DIRECTIONS.map((direction) => maze.neighbor(here, direction))]);
  cells.delete(NO_CELL);
  const choices = Array.from(cells, (cell) => ({ label: name(cell), cell, isRight: cell === answer, why: why(cell) }));
  const prompt = `Nemo is on ${name(here)}. Where is he after the next tick?`;
  return [{ prompt, choices: inReadingOrder(choices), before: { tick: tick - 1 }, after: { tick } }];
}

/** So that the order of the choices does not give the answer away. */
function inReadingOrder(choices: readonly Choice[]): Choice[] {
  return choices.toSorted((a, b) => (a.cell ?? 0) - (b.cell ?? 0));
}
