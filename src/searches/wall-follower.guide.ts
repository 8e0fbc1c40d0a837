import { DIRECTION_NAMES, type Direction } from '../grid/direction.ts';
import { nameCell } from '../maze/maze.ts';
import { latestEvents } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { codeLine, type ExplainedLine, notTaken, type PseudocodeLine, type SearchGuide, took } from './guide.ts';
import type { SearchOptions } from './search.ts';
import { LOOPED, SEEKING_WALL, wallFollower } from './wall-follower.ts';
import {
  cameFrom,
  EXIT_LINE,
  explainExitTest,
  explainFreedom,
  hasJumped,
  moveWords,
  nameHere,
  onwardCells,
  otherwise,
} from './wording.ts';

export const WALL_FOLLOWER: SearchGuide = {
  name: 'Wall follower',
  rule: 'follows the wall',
  mayMissRoutes: {
    here: 'this wall leads to no exit, but a route may still exist',
    inGeneral: 'following a wall can miss a way out',
  },
  diagonals: 'never',
  structures: {},
  start: wallFollower,
  pseudocode,
  explainTick,
  explainLines,
  likelyGuesses: onwardCells,
  explainWrongGuess: (replayer, guess, answer) =>
    `${explainHeading(replayer)} That takes him to ${nameCell(replayer.maze, answer)}, not ${nameCell(replayer.maze, guess)}.`,
};

function pseudocode({ teleport }: SearchOptions): PseudocodeLine[] {
  const round = codeLine('round', 'if he left here this way before: STUCK', 'STUCK');
  const visit = [
    codeLine('choose', 'cell = the one ahead', 'choose'),
    codeLine('arrive', `${moveWords(teleport)}; discover it`, 'swimTo', 'discovered.add', 'LOOKING'),
    EXIT_LINE,
    codeLine('turn', 'face the first open way of:', 'note'),
    codeLine('turn', '  right, ahead, left, back'),
  ];
  if (teleport) {
    // He may get all the way round while skipping, so he tests afterwards.
    const skip = codeLine('skip', '  skip on along the wall', 'retreatTo');
    return [codeLine('seen', 'while the cell ahead is discovered:'), skip, round, ...visit];
  }
  const retreat = codeLine('retreat', '  swim on and turn: BACKTRACK', 'retreatTo', 'BACKTRACK');
  return [round, codeLine('seen', 'if the cell ahead is discovered:'), retreat, ...otherwise(visit)];
}

function explainTick(replayer: Replayer): string {
  const { tick, state } = replayer;
  const here = nameHere(replayer);
  if (tick === 0) return `Nemo is on the start ${here}. He will keep his right fin on the wall.`;
  if (state === 'STUCK') {
    return `From ${here} Nemo can only repeat himself, so he is stuck. A route may still exist, away from this wall.`;
  }
  if (state === 'BACKTRACK') return `The wall leads Nemo through ${here}, where he has been before.`;
  const goes = hasJumped(replayer) ? 'skips the cells that he has visited and teleports to' : 'swims to';
  const then = state === 'FREEDOM' ? explainFreedom(replayer) : explainHeading(replayer);
  return `Nemo ${tick === 1 ? 'starts from' : goes} ${here}. ${then}`;
}

function explainLines(replayer: Replayer, { teleport }: SearchOptions): ExplainedLine[] {
  const { state, tick } = replayer;
  const here = nameHere(replayer);
  const round = notTaken('round', 'Nemo has not left this cell in this direction before.');
  const seen = took('seen', 'Nemo has been in the cell ahead before.');
  const skips = teleport && hasSkipped(replayer) && [seen, took('skip', 'Nemo skips the cells that he has visited.')];
  if (state === 'STUCK') return [...(skips || []), took('round', explainTick(replayer))];
  if (state === 'BACKTRACK') return [round, seen, took('retreat', `Nemo swims to ${here}.`)];

  const travel = skips || [
    notTaken('seen', tick === 1 ? 'Nemo has not visited any cell yet.' : 'The cell ahead is new.'),
  ];
  return [
    ...(teleport ? [...travel, round] : [round, ...travel]),
    took('choose', tick === 1 ? `Nemo begins with the start, ${here}.` : `The cell ahead is ${here}.`),
    took('arrive', `Nemo is on ${here}.`),
    explainExitTest(replayer),
    ...(state === 'FREEDOM' ? [] : [took('turn', explainHeading(replayer))]),
  ];
}

/** Whether the cell ahead was already discovered when the latest tick began. */
function hasSkipped(replayer: Replayer): boolean {
  const { log, tickStart, maze, nemo } = replayer;
  const note = [...log.events(log.startOfTick(tickStart), tickStart)].find(({ kind }) => kind === 'note');
  if (note === undefined || note.subject === LOOPED) return false;
  return replayer.state === 'STUCK' || maze.neighbor(cameFrom(replayer), note.value as Direction) !== nemo;
}

/** Each tick that goes on notes the stage and the heading. */
function explainHeading(replayer: Replayer): string {
  const note = [...latestEvents(replayer)].find(({ kind }) => kind === 'note');
  if (note === undefined || note.subject === LOOPED) return 'He has no new direction to try.';
  const heading = DIRECTION_NAMES[note.value];
  return note.subject === SEEKING_WALL
    ? `There is no wall to follow yet, so he heads ${heading}.`
    : `To keep the wall on his right, he faces ${heading}.`;
}
