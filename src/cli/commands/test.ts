import type { Command } from 'commander';
import { examples } from '../arguments.ts';
import type { TestFlags } from '../assignment/run-test.ts';

export function addTest(program: Command): void {
  program
    .command('test')
    .description('compile and test a student’s C++, and say what to mend first')
    .argument('[path...]', 'a folder, a zip, or files (default: the present folder)')
    .option('--watch', 'test again each time that a file is saved')
    .option('--starter <folder>', 'the files that the course gave out; they replace changed copies, as in grading')
    .option('--course <file>', 'the course’s points, mazes, neighbour order and names')
    .option('--json', 'print the report as one object')
    .option('--gradescope <file>', 'also write Gradescope’s results.json')
    .addHelpText('after', examples('nemo test', 'nemo test --watch', 'nemo test project.zip --starter starter'))
    .action(async (paths: string[], flags: TestFlags) => {
      const { runTest } = await import('../assignment/run-test.ts');
      await runTest(paths.length > 0 ? paths : ['.'], flags);
    });
}
