import type { Command } from 'commander';
import { addSolve } from './solve.ts';

const COMMANDS: ((program: Command) => void)[] = [addSolve];

export function addCommands(program: Command): void {
  for (const add of COMMANDS) add(program);
}
