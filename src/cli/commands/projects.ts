// The commands for students' code. Each loads the rest of its code only when it runs, so that the others start sooner.
import { type Command, Option } from 'commander';
import type { StarterChoice } from '../../exercises/course/starters.ts';
import { examples } from '../arguments.ts';
import type { GradeFlags } from '../assignment/run-grade.ts';
import type { OpenFlags } from '../assignment/run-open.ts';
import type { TestFlags } from '../assignment/run-test.ts';

export function addOpen(program: Command): void {
  program
    .command('open')
    .description('open the page in a browser, and keep it running until you press Ctrl-C')
    .argument('[file]', 'a file, or a folder or zip of code, to load in the page; - for standard input')
    .option('--save <file>', 'save the page and the C++ compiler as one HTML file, instead of opening it')
    .option('--include-code', 'let --save include your code; anyone who gets the page can read it')
    .option('--starter <folder>', 'the starter files that the course handed out, as in nemo test')
    .option('--course <file>', 'a course file with the course’s rules and tests; hidden tests are left out')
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

export function addNew(program: Command): void {
  program
    .command('new')
    .description('create the starter files for an exercise, without overwriting any file')
    .argument('[folder]', 'where to put the files', '.')
    .addOption(
      new Option('--exercise <name>', 'the Nemo assignment, a linked list alone, or CS Explorer with its tests')
        .choices(['nemo', 'list', 'explorer'])
        .default('nemo'),
    )
    .addOption(
      new Option('--language <name>', 'C++, C, TypeScript or JavaScript (default: cpp; c for explorer)').choices([
        'cpp',
        'c',
        'ts',
        'js',
      ]),
    )
    .option('--course', 'for a teacher: write a course file with a sample test, and put the starter in starter/')
    .addHelpText(
      'after',
      examples('nemo new my-fish', 'nemo new my-fish --language ts', 'nemo new lab --exercise list --course'),
    )
    .action(async (folder: string, flags: StarterChoice) =>
      (await import('../assignment/write-starter.ts')).writeStarter(folder, flags),
    );
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description('compile and test a student’s C, C++, TypeScript or JavaScript, and say what to fix first')
    .argument('[path...]', 'a folder, a zip, or files (default: the current folder)')
    .option('--watch', 'test again every time a file is saved')
    .option('--starter <folder>', 'the starter files that the course handed out, used the same way as in grading')
    .option('--course <file>', 'a course file with the course’s points, rules and tests')
    .option('--json', 'print the report as one JSON object')
    .option('--gradescope <file>', 'also write Gradescope’s results.json')
    .addHelpText('after', examples('nemo test', 'nemo test --watch', 'nemo test project.zip --starter starter'))
    .action(async (paths: string[], flags: TestFlags) => {
      const { runTest } = await import('../assignment/run-test.ts');
      await runTest(paths.length > 0 ? paths : ['.'], flags);
    });
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('test a whole class, and write scores, feedback, an overview and the uploads for Canvas or Moodle')
    .argument('<class>', 'a folder or zip with a folder or zip for each student, or the download from Canvas or Moodle')
    .option('--out <folder>', 'where to write the results (default: grades, or nowhere with --json)')
    .option('--starter <folder>', 'the starter files that students were given, which determine what is required')
    .option('--course <file>', 'a course file with the course’s points, rules and tests')
    .option('--column <name>', 'the assignment’s name in Canvas, for canvas.csv (default: Stacked Nemo)')
    .option('--json', 'print one JSON object for each student')
    .addHelpText('after', examples('nemo grade submissions.zip --starter starter --out grades'))
    .action(async (path: string, flags: GradeFlags) => {
      const { runGrade } = await import('../assignment/run-grade.ts');
      await runGrade(path, flags);
    });
}
