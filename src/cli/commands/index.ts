import type { Command } from 'commander';

/** In the order of the help. */
const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['open', async () => (await import('./projects.ts')).addOpen],
  ['new', async () => (await import('./projects.ts')).addNew],
  ['test', async () => (await import('./projects.ts')).addTest],
  ['grade', async () => (await import('./projects.ts')).addGrade],
  ['solve', async () => (await import('./solve.ts')).addSolve],
  ['play', async () => (await import('./play.ts')).addPlay],
  ['check', async () => (await import('./check.ts')).addCheck],
  ['generate', async () => (await import('./generate.ts')).addGenerate],
  ['run', async () => (await import('./run.ts')).addRun],
  ['explore', async () => (await import('./explore.ts')).addExplore],
]);

/** Loads only the command that is named, so that it starts sooner. Any other word needs them all, for the help. */
export async function addCommands(program: Command, name = ''): Promise<void> {
  const named = COMMANDS.get(name);
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program);
  program.showHelpAfterError('Run "nemo --help" to see the commands.');
  for (const command of program.commands)
    command.showHelpAfterError(`Run "nemo ${command.name()} --help" for examples.`);
}
