import type { Command } from 'commander';

const COMMANDS: ((program: Command) => void)[] = [];

export function addCommands(program: Command): void {
  for (const add of COMMANDS) add(program);
}
