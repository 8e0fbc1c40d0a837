import type { Process, Program } from '../../languages/program.ts';
import { attempt, RunError } from '../../languages/run-error.ts';
import type { SourceFile } from '../../languages/source.ts';
import type { ClassType, FunctionInfo } from '../../languages/types.ts';
import { partsOf, type Slot, targetOf, type Value } from '../../languages/values.ts';
import { STATES } from '../../replay/state.ts';
import { joinWithAnd, quote } from '../../text/plain.ts';
import { type Diagnosis, diagnoseRunError } from '../report.ts';
import type { StateNames } from '../search/program/events.ts';
import { type Game, MAZE_FILE, type SearchApi } from '../search/program/search-api.ts';
import { formatValue } from '../structure/node-flaws.ts';
import text from './game.js?raw';

export const SCRIPT_GAME: SourceFile = { name: 'nemo game.mjs', text };

const SMALL_MAZE = new TextEncoder().encode('XXXXX\nXS EX\nXXXXX\n');
const NO_PLAYER = 'The player’s file must export a class Player that has position, state and update().';

/** How to play the game with a `Player` in TypeScript or JavaScript, or what stands in the way. */
export function detectScriptSearch({ classes, start }: Program): SearchApi | Diagnosis[] {
  const game = classes.find(({ place }) => place.file === SCRIPT_GAME.name);
  const declared = classes.find(({ name }) => name === 'Player') ?? classes.find(({ name }) => /player/i.test(name));
  const missing = [{ fault: 'compile', message: NO_PLAYER, exhibits: [] }];
  if (!game || !declared) return missing;

  const open = (process: Process, smooth: boolean): Game => {
    const object = process.create('game', game, undefined, [smooth]);
    const call = (name: string): Value =>
      process.call(game.methods.find((one) => one.name === name) as FunctionInfo, object);
    const player = targetOf(partsOf(object.read())[0]?.read());
    if (!player || !call('canUpdate')) throw new RunError('compile', NO_PLAYER, []);
    return {
      player,
      tick: () => void call('update'),
      position: () => targetOf(call('position'))?.read() ?? refuse('position is not a cell.'),
      state: () => {
        const state = call('state');
        if (STATES.some((one) => one === state)) return state;
        const shown = typeof state === 'string' ? quote(state, 40) : targetOf(state) ? 'an object' : formatValue(state);
        return refuse(`state is ${shown}, but the only valid states are the strings ${joinWithAnd([...STATES])}.`);
      },
      answers: () => [],
      close: () => {},
    };
  };

  // Only making a player tells what its fields hold. If that crashes, those that it has by then may do.
  const process = start({ readFile: (path) => (path === MAZE_FILE ? SMALL_MAZE : undefined) });
  let unfinished: Slot | undefined;
  process.observer = {
    enter: (frame) => {
      if (frame.function.owner === declared) unfinished ??= targetOf(frame.variables()[0]?.read());
    },
  };
  const opened = attempt(() => open(process, true));
  if (opened instanceof RunError && opened.kind === 'compile') return missing;
  const fields = fieldsOf(opened instanceof RunError ? unfinished : opened.player);
  process.close?.();
  if (opened instanceof RunError && !fields.some(({ type }) => /stack|queue/i.test(type.name)))
    return [diagnoseRunError(opened)];

  const stateNames = Object.fromEntries(STATES.map((state) => [state, state])) as StateNames;
  return {
    player: Object.assign(declared, { fields }),
    hasModes: true,
    stateNames,
    move: undefined,
    setState: undefined,
    open,
  };
}

function fieldsOf(object: Slot | undefined): ClassType['fields'] {
  return partsOf(object?.read()).map((slot) => ({ name: slot.name, type: (targetOf(slot.read()) ?? slot).type }));
}

function refuse(what: string): never {
  throw new RunError('exception', `Nemo’s ${what}`, []);
}
