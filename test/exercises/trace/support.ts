import { readFileSync } from 'node:fs';
import { Aquarium } from '../../../src/aquarium/aquarium.ts';
import { pictureOf } from '../../../src/aquarium/frame.ts';
import { settingsFor } from '../../../src/aquarium/settings.ts';
import { readTrace } from '../../../src/exercises/search/trace/read-trace.ts';
import { judgeTrace } from '../../../src/exercises/search/trace/verdict.ts';
import { readMaze } from '../../../src/maze/formats/read-maze.ts';
import { mazeOf } from '../../support/mazes.ts';

export const shipped = (name) => readMaze(readFileSync(`mazes/${name}.txt`)).maze;

/** Smooth: 1,1 1,2 1,3 1,2 1,1 2,1 3,1 3,2 3,3 */
export const FORK = mazeOf('XXXXX', 'XS  X', 'X X X', 'X XEX', 'XXXXX');

/** The verdict on a trace that is given as text, bytes or lines. */
export function verdictOn(maze, trace, options = {}) {
  const input = Array.isArray(trace) ? trace.join('\n') : trace;
  return judgeTrace(readTrace(input, maze), maze, settingsFor(maze, options));
}

/** The text of each frame of a right run, from tick 0. */
export function framesOf(maze, options = {}) {
  const aquarium = new Aquarium(maze, settingsFor(maze, options));
  const frames = [];
  do frames.push([...pictureOf(aquarium), '===', 'Nemo: Hello', 'Shark 0: Hello', ''].join('\n'));
  while (aquarium.step());
  return frames;
}
