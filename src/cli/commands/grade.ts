import type { Command } from 'commander';
import { examples } from '../arguments.ts';
import type { GradeFlags } from '../assignment/run-grade.ts';

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('test a whole class, and write grades.csv and a feedback page for each student')
    .argument('<class>', 'a folder or zip with a folder or zip for each student, or Canvas’s download')
    .option('--out <folder>', 'where to write (default: grades, or nowhere with --json)')
    .option('--starter <folder>', 'the files that students were given; they replace changed copies')
    .option('--course <file>', 'the course’s points, mazes, neighbour order and names')
    .option('--json', 'print one object for each student')
    .addHelpText('after', examples('nemo grade submissions.zip --starter starter --out grades'))
    .action(async (path: string, flags: GradeFlags) => {
      const { runGrade } = await import('../assignment/run-grade.ts');
      await runGrade(path, flags);
    });
}
