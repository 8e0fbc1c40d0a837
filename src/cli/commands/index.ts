import type { Command } from 'commander';
import { addCheck } from './check.ts';
import { addExplore } from './explore.ts';
import { addGenerate } from './generate.ts';
import { addPlay } from './play.ts';
import { addGrade, addNew, addOpen, addTest } from './projects.ts';
import { addRun } from './run.ts';
import { addSolve } from './solve.ts';

const COMMANDS = [addOpen, addNew, addTest, addGrade, addSolve, addPlay, addCheck, addGenerate, addRun, addExplore];

export function addCommands(program: Command): void {
  for (const add of COMMANDS) add(program);
  program.showHelpAfterError('Run "nemo --help" to see the commands.');
  for (const command of program.commands)
    command.showHelpAfterError(`Run "nemo ${command.name()} --help" for examples.`);
}
