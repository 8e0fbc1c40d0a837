import type { Command } from 'commander';
import { addExplore } from './explore.ts';
import { addGenerate } from './generate.ts';
import { addRun } from './run.ts';
import { addSolve } from './solve.ts';

const COMMANDS: ((program: Command) => void)[] = [addSolve, addGenerate, addRun, addExplore];

export function addCommands(program: Command): void {
  for (const add of COMMANDS) add(program);
}
