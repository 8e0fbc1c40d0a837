import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import { ECHO, FISH_NAMES } from '../replay/events.ts';
import { fishThatMoved } from '../replay/readings.ts';
import type { Replayer } from '../replay/replayer.ts';
import { bidirectional } from './bidirectional.ts';
import { treeGuesses } from './frontier-wording.ts';
import { codeLine, type ExplainedLine, notTaken, type PseudocodeLine, type SearchGuide, took } from './guide.ts';
import { annotateMeetings, boundsBefore, explainMeeting, isSettled, meetingsIn } from './meeting-wording.ts';
import { NEIGHBORS, NEMO_SWIMMER, type PushWords } from './neighbor-wording.ts';
import type { SearchOptions } from './search.ts';
import { explainRoute, hasJumped, moveWords, nameHere } from './wording.ts';
import { explainWrongGuess } from './wrong-guess.ts';

const SWIMMERS = [NEMO_SWIMMER, { fish: ECHO, name: FISH_NAMES[ECHO], pronoun: 'She' }] as const;
const WRONG_GUESS_WORDS = { listed: 'Cheapest first', rule: 'The heap returns the cell that is cheapest to reach' };

export const BIDIRECTIONAL: SearchGuide = {
  name: 'Bidirectional',
  rule: 'runs Dijkstra from the start and from the exits in turn',
  diagonals: 'optional',
  structures: {
    'Nemo’s brain': { role: 'frontier', firstEnd: 'cheapest', priority: 'its cost from the start' },
    discovered: { costs: 'from' },
    'Echo’s brain': { role: 'frontier', firstEnd: 'cheapest', priority: 'its cost to an exit' },
    'Echo’s discovered': { costs: 'to' },
    meetings: { firstEnd: 'best' },
  },
  start: bidirectional,
  pseudocode,
  explainTick,
  explainLines,
  likelyGuesses: (replayer, options) => (isSettled(replayer) ? [] : treeGuesses(replayer, options)),
  explainWrongGuess: (replayer, guess, answer) => explainWrongGuess(WRONG_GUESS_WORDS, replayer, guess, answer),
  legend: { echo: 'Echo’s side' },
  annotations: annotateMeetings,
};

function pseudocode(options: SearchOptions): PseudocodeLine[] {
  const { teleport } = options;
  const travel = codeLine('retreat', 'if its target is far: swim, BACKTRACK', 'retreatTo', 'BACKTRACK');
  const pushes = ['discovered.add', 'Nemo’s brain.push', 'Echo’s discovered.add', 'Echo’s brain.push'];
  return [
    codeLine('stop', 'if the two tops’ sum ≥ best meeting:'),
    codeLine('finish', '  take it: FREEDOM, or if none: STUCK', 'choose', 'FREEDOM', 'STUCK'),
    codeLine('turn', 'fish = Nemo and Echo in turn'),
    ...(teleport ? [] : [travel]),
    codeLine(
      'arrive',
      `cell = its brain.pop(); ${moveWords(teleport)}`,
      'Nemo’s brain.pop',
      'Echo’s brain.pop',
      'swimTo',
      'LOOKING',
    ),
    ...NEIGHBORS.loop(options),
    codeLine('test', '  if open, and new or now cheaper:'),
    codeLine('push', '    its brain.push(it, cost so far)', ...pushes),
    codeLine('meet', '    if both found it: keep best meeting', 'meetings.push'),
  ];
}

/** The words for the fish that moved in the latest tick. */
function wordsOf(replayer: Replayer): Required<PushWords> {
  return { pushes: 'pushes', byCost: true, swimmer: SWIMMERS[fishThatMoved(replayer)] ?? NEMO_SWIMMER };
}

/** Whether the latest tick came after the search, and only took Nemo along the route. */
function isSwimmingOut(replayer: Replayer): boolean {
  return replayer.state !== 'LOOKING' && isSettled(replayer);
}

function explainTick(replayer: Replayer): string {
  const { maze, tick, state, fish } = replayer;
  if (tick === 0)
    return `Nemo is on the start ${nameHere(replayer)}, and Echo on the exit ${nameCell(maze, fish[ECHO] as Cell)}. They will take turns.`;
  if (state === 'STUCK')
    return `${nameEmptyBrain(replayer)} is empty and the two searches have not met, so there is no route.`;
  if (isSwimmingOut(replayer)) return `${explainStop(replayer)} ${explainFinish(replayer)}`;
  const words = wordsOf(replayer);
  if (state === 'BACKTRACK') return explainRetreat(words, replayer);
  return `${explainVisit(words, replayer)} ${explainMeeting(replayer) ?? NEIGHBORS.summary(words, replayer)}`;
}

function nameEmptyBrain(replayer: Replayer): string {
  return `${FISH_NAMES[boundsBefore(replayer).tops.indexOf(Number.POSITIVE_INFINITY)]}’s brain`;
}

function explainStop(replayer: Replayer): string {
  const { tops, best } = boundsBefore(replayer);
  if (tops.includes(Number.POSITIVE_INFINITY))
    return `${nameEmptyBrain(replayer)} is empty, so there are no more routes to find.`;
  if (best === Number.POSITIVE_INFINITY) return 'The two searches have not met yet.';
  const sum = `Any other route costs at least ${tops.map(formatCost).join(' + ')}`;
  const verdict = tops[0] + tops[1] < best ? 'may beat' : 'cannot beat';
  return `${sum}, which ${verdict} the best meeting’s ${formatCost(best)}.`;
}

function explainFinish(replayer: Replayer): string {
  const here = nameHere(replayer);
  if (replayer.state === 'FREEDOM') return `Nemo gets out at ${here}. ${explainRoute(replayer)}`;
  return `Nemo swims to ${here}, on his way to the exit.`;
}

function explainRetreat({ swimmer }: Required<PushWords>, replayer: Replayer): string {
  const here = nameCell(replayer.maze, replayer.fish[swimmer.fish] as Cell);
  const goes = hasJumped(replayer, swimmer.fish)
    ? 'swims around the outside of the maze to the exit'
    : 'swims along the parents to';
  return `${swimmer.name}’s target was found from another cell, so ${swimmer.pronoun.toLowerCase()} ${goes} ${here}.`;
}

function explainVisit({ swimmer }: Required<PushWords>, replayer: Replayer): string {
  const cell = replayer.fish[swimmer.fish] as Cell;
  const cost = formatCost(replayer.sets[swimmer.fish]?.costOf(cell) ?? 0);
  return `${swimmer.name} pops ${nameCell(replayer.maze, cell)}, at cost ${cost} ${swimmer === NEMO_SWIMMER ? 'from the start' : 'to the exit'}.`;
}

function explainLines(replayer: Replayer, options: SearchOptions): ExplainedLine[] {
  const { state } = replayer;
  if (isSwimmingOut(replayer)) {
    return [
      took('stop', explainStop(replayer)),
      took('finish', state === 'STUCK' ? explainTick(replayer) : explainFinish(replayer)),
    ];
  }
  const words = wordsOf(replayer);
  const lines = [notTaken('stop', explainStop(replayer)), took('turn', `It is ${words.swimmer.name}’s turn.`)];
  if (state === 'BACKTRACK') return [...lines, took('retreat', explainRetreat(words, replayer))];

  const met = meetingsIn(replayer).filter(({ isNew }) => isNew);
  const neighbors = NEIGHBORS.lines(words, replayer, options).flatMap((line) => {
    const meeting = met.find(({ cell }) => cell === line.cell);
    if (meeting === undefined) return [line];
    const sentence = `Both fish have discovered ${nameCell(replayer.maze, meeting.cell)}. The route through it costs ${formatCost(meeting.cost)}, the best so far.`;
    return [line, took('meet', sentence, meeting.cell)];
  });
  return [
    ...lines,
    notTaken('retreat', 'The target is near.'),
    took('arrive', explainVisit(words, replayer)),
    ...neighbors,
  ];
}
