import { DIRECTION_NAMES } from '../../src/grid/direction.ts';
import { compile } from '../../src/robots/compile.ts';
import { LANGUAGES } from '../../src/robots/languages.ts';
import { Machine } from '../../src/robots/machine/machine.ts';
import { readWorld } from '../../src/robots/worlds/index.ts';
import { InputError } from '../../src/text/problem.ts';

/** A whole Karel program whose statements start on line 2 and whose definitions are on line 1. */
export function karel(statements, definitions = '') {
  return `BEGINNING-OF-PROGRAM ${definitions} BEGINNING-OF-EXECUTION\n${statements}\nEND-OF-EXECUTION END-OF-PROGRAM`;
}

/** RobotSim on one line: `{` and `}` stand for BEGIN and END, and `;` for a line end. */
export function robotSim(short) {
  return short
    .replace(/ ?\{ ?/g, '\nBEGIN\n')
    .replace(/ ?\} ?/g, '\nEND\n')
    .replace(/; ?/g, '\n');
}

export function start(source, worldText = undefined, options = {}, MachineClass = Machine) {
  const program = compile(source, options);
  const world = worldText === undefined ? LANGUAGES[program.language].defaultWorld() : readWorld(worldText).world;
  return new MachineClass(program, world, options);
}

export function run(source, worldText = undefined, options = {}) {
  return start(source, worldText, options).finish();
}

/** As in `3,4 east`. */
export function pose({ scene: { robot } }) {
  return robot && `${robot.x},${robot.y} ${DIRECTION_NAMES[robot.facing]}`;
}

/** The message of the InputError that the action throws, or undefined. Any other error is thrown on. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

/** A world as plain data, for comparing. */
export function contents(world) {
  const { origin, width, height, isOpen, robot } = world;
  return { origin, width, height, isOpen, robot, walls: [...world.walls()], piles: world.piles() };
}
