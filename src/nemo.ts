#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json' with { type: 'json' };
import { examples } from './cli/arguments.ts';
import { addCommands } from './cli/commands/index.ts';
import { FileError } from './cli/input.ts';
import { BAD_INPUT, OK, printErrors } from './cli/output.ts';
import { expandFileLists, restoreCommas } from './cli/windows-arguments.ts';
import { plain } from './text/plain.ts';
import { InputError } from './text/problem.ts';

function report(error: unknown): void {
  process.exitCode = BAD_INPUT;
  if (error instanceof CommanderError) {
    // Commander has printed its own message, or the help that was asked for.
    if (error.exitCode === 0) process.exitCode = OK;
  } else if (error instanceof InputError) {
    printErrors(error.problems, error instanceof FileError ? error.file : undefined);
  } else {
    printErrors([`Unexpected failure: ${error instanceof Error ? error.message : String(error)}`]);
  }
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. The exit status must still be the verdict.
    if (error.code === 'EPIPE') return;
    report(error);
    process.exit();
  });
}

const program = new Command('nemo')
  .description('Stacked Nemo: stacks, lists and search, one tick at a time.')
  .version(version)
  .addHelpText('after', examples('nemo new my-fish', 'nemo test my-fish', 'nemo open my-fish', 'nemo test --help'))
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(plain).join('\n')) })
  .hook('preAction', (_, command) => expandFileLists(command))
  .exitOverride();
const args = process.argv.slice(2);
addCommands(program, args[0])
  .then(() => program.parseAsync(restoreCommas(program, args), { from: 'user' }))
  .catch(report);
