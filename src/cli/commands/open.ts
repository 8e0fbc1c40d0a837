import type { Command } from 'commander';
import { examples } from '../arguments.ts';
import type { OpenFlags } from '../assignment/run-open.ts';

export function addOpen(program: Command): void {
  program
    .command('open')
    .description('open the page in a browser, and serve it until Ctrl-C')
    .argument('[file]', 'a file to load in the page, - for standard input, or a folder or zip of C++')
    .option('--save <file>', 'write the page with the C++ compiler as one HTML file, in place of serving it')
    .option('--include-code', 'let --save put code in the page, for anyone who gets it to read')
    .option('--starter <folder>', 'the files that the course gave out, as in nemo test')
    .option('--course <file>', 'the course’s mazes, neighbour order and names, for the tests of C++')
    .addHelpText(
      'after',
      examples(
        'nemo open maze.txt',
        'nemo open my-fish',
        'nemo open --save nemo.html',
        'BROWSER=none nemo open    # only print the address',
      ),
    )
    .action(async (path: string | undefined, flags: OpenFlags) => {
      const { runOpen } = await import('../assignment/run-open.ts');
      await runOpen(path, flags);
    });
}
