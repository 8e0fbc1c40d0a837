import type { Command } from 'commander';
import { examples } from '../arguments.ts';

export function addNew(program: Command): void {
  program
    .command('new')
    .description('write the C++ starter of the assignment; no file is overwritten')
    .argument('[folder]', 'where to put it', '.')
    .addHelpText('after', examples('nemo new my-fish'))
    .action(async (folder: string) => (await import('../assignment/write-starter.ts')).writeStarter(folder));
}
