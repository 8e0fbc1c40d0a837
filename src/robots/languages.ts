import type { Syntax } from './compiler/syntax.ts';
import { parseKarel } from './karel/parser.ts';
import * as karel from './karel/words.ts';
import type { LanguageId } from './machine/program.ts';
import { parseProBot } from './probot/parser.ts';
import { createTable } from './probot/table.ts';
import * as probot from './probot/words.ts';
import { parseRobotSim } from './robotsim/parser.ts';
import * as robotsim from './robotsim/words.ts';
import { emptyWorld, placeRobot } from './world/edit.ts';
import type { World } from './world/world.ts';

/** A front end, with what an editor needs to highlight and complete it. */
export interface Language {
  readonly name: string;
  readonly extension: string;
  readonly ignoresCase: boolean;
  readonly keywords: readonly string[];
  readonly commands: readonly string[];
  readonly tests: readonly string[];
  readonly lineComments: readonly string[];
  readonly blockComments: readonly (readonly [open: string, close: string])[];
  parse(source: string): Syntax;
  /** Where a program runs when no world is given. */
  defaultWorld(): World;
}

export const LANGUAGES: Readonly<Record<LanguageId, Language>> = {
  probot: {
    name: 'ProBot',
    extension: '.txt',
    ignoresCase: true,
    keywords: probot.HEADINGS,
    commands: probot.COMMANDS,
    tests: [],
    lineComments: ['//', '#'],
    blockComments: [],
    parse: parseProBot,
    defaultWorld: createTable,
  },
  robotsim: {
    name: 'RobotSim',
    extension: '.p',
    ignoresCase: false,
    keywords: robotsim.KEYWORDS,
    commands: [...robotsim.COMMANDS.keys()],
    tests: [...robotsim.TESTS.keys()],
    lineComments: ['#'],
    blockComments: [],
    parse: parseRobotSim,
    // Its file format always names the robot.
    defaultWorld: () => placeRobot(emptyWorld({ origin: 0, width: 9, height: 9, isOpen: false }), {}),
  },
  karel: {
    name: 'Karel',
    extension: '.k',
    ignoresCase: true,
    keywords: karel.KEYWORDS,
    commands: [...karel.COMMANDS.keys()],
    tests: [...karel.TESTS.keys()],
    lineComments: ['//'],
    blockComments: [
      ['{', '}'],
      ['/*', '*/'],
    ],
    parse: parseKarel,
    defaultWorld: () => emptyWorld({ origin: 1, width: 10, height: 10, isOpen: true }),
  },
};
