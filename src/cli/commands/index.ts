import type { Command } from 'commander';
import { addCheck } from './check.ts';
import { addExplore } from './explore.ts';
import { addGenerate } from './generate.ts';
import { addNew } from './new.ts';
import { addOpen } from './open.ts';
import { addPlay } from './play.ts';
import { addRun } from './run.ts';
import { addSolve } from './solve.ts';

const COMMANDS: ((program: Command) => void)[] = [
  addOpen,
  addNew,
  addSolve,
  addPlay,
  addCheck,
  addGenerate,
  addRun,
  addExplore,
];

export function addCommands(program: Command): void {
  for (const add of COMMANDS) add(program);
}
