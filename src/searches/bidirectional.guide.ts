import { type Cell, nameCell } from '../maze/maze.ts';
import { formatCost } from '../maze/moves.ts';
import { ECHO, FISH_NAMES } from '../replay/events.ts';
import type { Player } from '../replay/player.ts';
import { fishThatMoved } from '../replay/readings.ts';
import { bidirectional } from './bidirectional.ts';
import { treeRivals } from './frontier-wording.ts';
import { codeLine, type LineAccount, type PseudocodeLine, passed, type SearchGuide, took } from './guide.ts';
import { boundsBefore, explainMeeting, isSettled, meetingsIn, sketchMeetings } from './meeting-wording.ts';
import { NEIGHBOURS, NEMO_SWIMMER, type PushWords } from './neighbour-wording.ts';
import type { SearchOptions } from './search.ts';
import { explainMiss } from './standing.ts';
import { explainRoute, hasJumped, moveWords, nameHere } from './wording.ts';

const SWIMMERS = [NEMO_SWIMMER, { fish: ECHO, name: FISH_NAMES[ECHO], pronoun: 'She' }] as const;
const MISS_WORDS = { listed: 'Cheapest first', gives: 'The heap gives the least cost so far' };

export const BIDIRECTIONAL: SearchGuide = {
  name: 'Bidirectional',
  rule: 'runs Dijkstra from the start and from the exits in turn',
  diagonals: 'optional',
  structures: {
    brain: { role: 'frontier', firstEnd: 'cheapest' },
    discovered: { costs: 'from' },
    'Echo’s brain': { role: 'frontier', firstEnd: 'cheapest' },
    'Echo’s discovered': { costs: 'to' },
    meetings: { firstEnd: 'best' },
  },
  start: bidirectional,
  pseudocode,
  explainTick,
  explainLines,
  rivals: (player, options) => (isSettled(player) ? [] : treeRivals(player, options)),
  explainMiss: (player, guess, answer) => explainMiss(MISS_WORDS, player, guess, answer),
  legend: { echo: 'Echo’s side' },
  sketch: sketchMeetings,
};

function pseudocode(options: SearchOptions): PseudocodeLine[] {
  const { teleport } = options;
  const travel = codeLine('retreat', 'if its target is far: swim, BACKTRACK', 'retreatTo', 'BACKTRACK');
  const pushes = ['discovered.add', 'brain.push', 'Echo’s discovered.add', 'Echo’s brain.push'];
  return [
    codeLine('stop', 'if top + Echo’s top ≥ best meeting:'),
    codeLine('finish', '  take it: FREEDOM, or if none: STUCK', 'choose', 'FREEDOM', 'STUCK'),
    codeLine('turn', 'fish = Nemo and Echo in turn'),
    ...(teleport ? [] : [travel]),
    codeLine(
      'arrive',
      `cell = its brain.pop(); ${moveWords(teleport)}`,
      'brain.pop',
      'Echo’s brain.pop',
      'swimTo',
      'LOOKING',
    ),
    ...NEIGHBOURS.loop(options),
    codeLine('test', '  if open, and new or now cheaper:'),
    codeLine('push', '    its brain.push(it, cost so far)', ...pushes),
    codeLine('meet', '    if both know it: keep best meeting', 'meetings.push'),
  ];
}

/** The words for the fish that moved in the latest tick. */
function wordsOf(player: Player): Required<PushWords> {
  return { pushes: 'pushes', byCost: true, swimmer: SWIMMERS[fishThatMoved(player)] ?? NEMO_SWIMMER };
}

/** Whether the latest tick came after the search, and only took Nemo along the route. */
function isSwimmingOut(player: Player): boolean {
  return player.state !== 'LOOKING' && isSettled(player);
}

function explainTick(player: Player): string {
  const { maze, tick, state, fish } = player;
  if (tick === 0)
    return `Nemo is on the start ${nameHere(player)}, and Echo on the exit ${nameCell(maze, fish[ECHO] as Cell)}. They will take turns.`;
  if (state === 'STUCK') return 'One brain is empty and the two searches have never met, so there is no route.';
  if (isSwimmingOut(player)) return `${explainStop(player)} ${explainFinish(player)}`;
  const words = wordsOf(player);
  if (state === 'BACKTRACK') return explainRetreat(words, player);
  return `${explainVisit(words, player)} ${explainMeeting(player) ?? NEIGHBOURS.summary(words, player)}`;
}

function explainStop(player: Player): string {
  const { tops, best } = boundsBefore(player);
  if (tops.includes(Number.POSITIVE_INFINITY)) return 'One brain is empty, so no more routes can turn up.';
  if (best === Number.POSITIVE_INFINITY) return 'The two searches have not met yet.';
  const sum = `Any other route costs at least ${tops.map(formatCost).join(' + ')}`;
  const verdict = tops[0] + tops[1] < best ? 'may beat' : 'cannot beat';
  return `${sum}, which ${verdict} the best meeting’s ${formatCost(best)}.`;
}

function explainFinish(player: Player): string {
  const here = nameHere(player);
  if (player.state === 'FREEDOM') return `Nemo gets out at ${here}. ${explainRoute(player)}`;
  return `Nemo swims to ${here}, on his way to the exit.`;
}

function explainRetreat({ swimmer }: Required<PushWords>, player: Player): string {
  const here = nameCell(player.maze, player.fish[swimmer.fish] as Cell);
  const goes = hasJumped(player, swimmer.fish)
    ? 'goes round by the open sea to the exit'
    : 'swims along the parents to';
  return `${swimmer.name}’s target was found from another cell, so ${swimmer.pronoun.toLowerCase()} ${goes} ${here}.`;
}

function explainVisit({ swimmer }: Required<PushWords>, player: Player): string {
  const cell = player.fish[swimmer.fish] as Cell;
  const cost = formatCost(player.sets[swimmer.fish]?.costOf(cell) ?? 0);
  return `${swimmer.name} pops ${nameCell(player.maze, cell)}, at cost ${cost} ${swimmer === NEMO_SWIMMER ? 'from the start' : 'to the exit'}.`;
}

function explainLines(player: Player, options: SearchOptions): LineAccount[] {
  const { state } = player;
  if (isSwimmingOut(player)) {
    return [
      took('stop', explainStop(player)),
      took('finish', state === 'STUCK' ? explainTick(player) : explainFinish(player)),
    ];
  }
  const words = wordsOf(player);
  const lines = [passed('stop', explainStop(player)), took('turn', `It is ${words.swimmer.name}’s turn.`)];
  if (state === 'BACKTRACK') return [...lines, took('retreat', explainRetreat(words, player))];

  const met = meetingsIn(player).filter(({ isNew }) => isNew);
  const neighbours = NEIGHBOURS.lines(words, player, options).flatMap((line) => {
    const meeting = met.find(({ cell }) => cell === line.cell);
    if (meeting === undefined) return [line];
    const sentence = `Both know ${nameCell(player.maze, meeting.cell)}, and the route through it costs ${formatCost(meeting.cost)}: the best yet.`;
    return [line, took('meet', sentence, meeting.cell)];
  });
  return [
    ...lines,
    passed('retreat', 'The target is near.'),
    took('arrive', explainVisit(words, player)),
    ...neighbours,
  ];
}
