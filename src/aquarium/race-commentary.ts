import { countOf, formatNumber } from '../text/plain.ts';
import { listOf } from './narration/words.ts';
import type { Entrant, Lane, Race } from './race.ts';
import { ALGORITHM_NAMES } from './settings.ts';

/** Which cell each search visits next. */
const RULES = {
  dfs: 'pops the newest cell from a stack',
  bfs: 'takes the oldest cell from a queue',
  greedy: 'takes the cell nearest an exit',
  astar: 'takes the least moves plus distance',
  wall: 'follows the wall',
};

/** Lanes are known by letters, since two may hold the same search. */
export function letterOf(index: number): string {
  return 'ABCD'.charAt(index);
}

export function modeOf({ teleport }: Entrant): string {
  return teleport ? 'teleporting' : 'smooth';
}

function isOneSearch({ lanes }: Race): boolean {
  return new Set(lanes.map(({ explorer }) => explorer.settings.algorithm)).size === 1;
}

/** The search's name, or the mode's if that is all that the lanes differ in. */
export function shortNameOf({ explorer: { settings } }: Lane, race: Race): string {
  return isOneSearch(race) ? modeOf(settings) : ALGORITHM_NAMES[settings.algorithm];
}

export function resultOf({ explorer: { state, tick, pops } }: Lane, race: Race): string {
  if (state === 'FREEDOM') return `Free at tick ${formatNumber(tick)}`;
  if (state === 'STUCK') return `Stuck at tick ${formatNumber(tick)}`;
  return race.isOver ? 'Out of ticks' : countOf(pops, 'pop');
}

/** How the race stands, in a few sentences. */
export function commentaryOn(race: Race): string {
  const { lanes } = race;
  const letters = (test: (lane: Lane) => boolean): string[] =>
    lanes.flatMap((lane, index) => (test(lane) ? [letterOf(index)] : []));
  const subject = (names: string[]): string => `${lanesCalled(names)} ${names.length === 1 ? 'is' : 'are'}`;
  const searching = letters(({ explorer }) => !explorer.isOver);
  if (searching.length === lanes.length && !race.isOver) return rulesOf(race);

  const free = lanes.filter(({ explorer }) => explorer.state === 'FREEDOM');
  const stuck = letters(({ explorer }) => explorer.state === 'STUCK');
  const sentences: string[] = [];
  if (free.length > 0) {
    const soonest = Math.min(...free.map(({ explorer }) => explorer.tick));
    const winners = letters((lane) => free.includes(lane) && lane.explorer.tick === soonest);
    sentences.push(`${lanesCalled(winners)} got out first, at tick ${formatNumber(soonest)}.`);
  }
  if (free.length > 1) {
    const fewest = Math.min(...free.map(({ explorer }) => explorer.routeLength as number));
    const best = letters(({ explorer }) => explorer.routeLength === fewest);
    const shorter = free.length === 2 ? 'the shorter route' : 'the shortest of the routes';
    const route = best.length === free.length ? 'routes of the same length' : shorter;
    sentences.push(`${lanesCalled(best)} found ${route}: ${countOf(fewest, 'move')}.`);
  }
  if (stuck.length > 0) sentences.push(`${subject(stuck)} stuck: ${whyStuck(race)}.`);
  if (searching.length > 0 && race.isOver) {
    const limit = `${formatNumber(race.tickLimit)} ticks, the limit for ${lanes.length} lanes`;
    sentences.push(`${lanesCalled(searching)} stopped at ${limit}. Teleporting needs far fewer.`);
  } else if (searching.length > 0) sentences.push(`${subject(searching)} still searching.`);
  return sentences.join(' ');
}

function lanesCalled(letters: readonly string[]): string {
  return `${letters.length === 1 ? 'Lane' : 'Lanes'} ${listOf(letters)}`;
}

function rulesOf(race: Race): string {
  const rules = race.lanes.map(({ explorer: { settings } }, index) => {
    const travel = settings.teleport ? 'jumps to a far cell in one tick' : 'swims to a far cell, a move a tick';
    return `Lane ${letterOf(index)} ${isOneSearch(race) ? travel : RULES[settings.algorithm]}.`;
  });
  return [...(isOneSearch(race) ? ['The same cells, in the same order.'] : []), ...rules].join(' ');
}

/** Every search but the wall follower tries all the cells that can be reached. */
function whyStuck({ lanes }: Race): string {
  const isProven = lanes.some(({ explorer }) => explorer.state === 'STUCK' && explorer.settings.algorithm !== 'wall');
  return isProven ? 'there is no way out' : 'following a wall can miss a way out';
}
