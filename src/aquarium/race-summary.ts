import { formatCost } from '../maze/moves.ts';
import { hasCosts, type RouteStats, routeOf } from '../replay/readings.ts';
import { isSameSearch } from '../searches/catalog.ts';
import { countOf, formatNumber, joinWithAnd } from '../text/plain.ts';
import type { Lane, LaneConfig, Race } from './race.ts';
import { explainFallback } from './settings.ts';

/** Lanes are known by letters, since two may hold the same search. */
export function letterOf(index: number): string {
  return 'ABCD'.charAt(index);
}

export function modeOf({ teleport, diagonal }: LaneConfig): string {
  return `${teleport ? 'teleporting' : 'smooth'}${diagonal ? ', diagonals' : ''}`;
}

function isOneSearch({ lanes }: Race): boolean {
  return lanes.every(({ aquarium }) => isSameSearch(aquarium.settings, (lanes[0] as Lane).aquarium.settings));
}

/** The search's name, with whatever sets the lane apart from others that run the same search. */
export function shortNameOf({ aquarium: { settings, playback } }: Lane, { lanes }: Race): string {
  const twins = lanes
    .map(({ aquarium }) => aquarium.settings)
    .filter(({ algorithm }) => algorithm === settings.algorithm);
  const differsIn = (key: 'teleport' | 'diagonal'): boolean => twins.some((twin) => twin[key] !== settings[key]);
  const mode = differsIn('teleport') && modeOf({ ...settings, diagonal: false });
  const ways = differsIn('diagonal') && `${settings.diagonal ? 8 : 4}-way`;
  return [playback.guide.name, mode, ways].filter(Boolean).join(', ');
}

export function statusOfLane({ replayer: { state, tick, pops }, isOver }: Lane, race: Race): string {
  if (state === 'FREEDOM') return `Free at tick ${formatNumber(tick)}`;
  if (state === 'STUCK') return `Stuck at tick ${formatNumber(tick)}`;
  if (tick === 0 && isOver) return 'Not run yet';
  return race.isOver ? 'Out of ticks' : countOf(pops, 'visit');
}

/** How the race stands, in a few sentences. */
export function describeRace(race: Race): string {
  const { lanes } = race;
  const letters = (test: (lane: Lane) => boolean): string[] =>
    lanes.flatMap((lane, index) => (test(lane) ? [letterOf(index)] : []));
  const subject = (names: string[]): string => `${lanesCalled(names)} ${names.length === 1 ? 'is' : 'are'}`;
  const searching = letters(({ isOver }) => !isOver);
  const replaced = lanes.filter(({ config, aquarium }) => config.algorithm !== aquarium.settings.algorithm);
  const fallbacks = new Set(replaced.map(({ config }) => explainFallback(config.algorithm)));
  if (searching.length === lanes.length && !race.isOver) return [rulesOf(race), ...fallbacks].join(' ');

  const free = lanes.filter(({ replayer }) => replayer.state === 'FREEDOM');
  const stuck = letters(({ replayer }) => replayer.state === 'STUCK');
  const sentences: string[] = [];
  if (free.length > 0) {
    const soonest = Math.min(...free.map(({ replayer }) => replayer.tick));
    const winners = letters((lane) => free.includes(lane) && lane.replayer.tick === soonest);
    sentences.push(`${lanesCalled(winners)} got out first, at tick ${formatNumber(soonest)}.`);
  }
  if (free.length > 1) sentences.push(...compareRoutes(race, free));
  if (stuck.length > 0) sentences.push(`${subject(stuck)} stuck: ${whyStuck(race)}.`);
  if (searching.length > 0 && race.isOver) {
    const limit = `${formatNumber(race.tickLimit)} ticks, the limit for ${lanes.length} lanes`;
    sentences.push(`${lanesCalled(searching)} stopped at ${limit}. Teleporting takes far fewer ticks.`);
  } else if (searching.length > 0) sentences.push(`${subject(searching)} still searching.`);
  return [...sentences, ...fallbacks].join(' ');
}

/** Who found the shortest route and, where that is another matter, who the cheapest. */
function compareRoutes({ lanes }: Race, free: readonly Lane[]): string[] {
  const verdictOn = (figure: keyof RouteStats, [same, ofTwo, ofMore]: readonly string[]): string => {
    const of = ({ replayer }: Lane): number | undefined => routeOf(replayer)?.[figure];
    const least = Math.min(...free.map((lane) => of(lane) as number));
    const best = lanes.flatMap((lane, index) => (of(lane) === least ? [letterOf(index)] : []));
    const better = free.length === 2 ? `the ${ofTwo} route` : `the ${ofMore} of the routes`;
    const route = best.length === free.length ? `routes of the same ${same}` : better;
    return `${lanesCalled(best)} found ${route}: ${figure === 'moves' ? countOf(least, 'move') : `cost ${formatCost(least)}`}.`;
  };
  const shortest = verdictOn('moves', ['length', 'shorter', 'shortest']);
  if (!free.some(({ replayer }) => hasCosts(replayer))) return [shortest];
  const cheapest = verdictOn('cost', ['cost', 'cheaper', 'cheapest']);
  const areAlike = new Set(free.map(({ replayer }) => routeOf(replayer)?.moves)).size === 1;
  return areAlike ? [cheapest] : [shortest, cheapest];
}

function lanesCalled(letters: readonly string[]): string {
  return `${letters.length === 1 ? 'Lane' : 'Lanes'} ${joinWithAnd(letters)}`;
}

function rulesOf(race: Race): string {
  const rules = race.lanes.map(({ aquarium: { settings, playback } }, index) => {
    const travel = settings.teleport
      ? 'jumps to a faraway cell in one tick'
      : 'swims to a faraway cell one move at a time';
    return `Lane ${letterOf(index)} ${isOneSearch(race) ? travel : playback.guide.rule}.`;
  });
  return [...(isOneSearch(race) ? ['The lanes visit the same cells in the same order.'] : []), ...rules].join(' ');
}

/** If any stuck search tries every cell, there really is no route. */
function whyStuck({ lanes }: Race): string {
  const stuck = lanes.filter(({ phase }) => phase === 'STUCK');
  const doubts = stuck.map(({ aquarium }) => aquarium.playback.guide.mayMissRoutes?.inGeneral);
  return doubts.includes(undefined) ? 'there is no way out' : (doubts[0] as string);
}
