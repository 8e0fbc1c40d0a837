import { emitKeypressEvents, type Key } from 'node:readline';
import type { ReadStream } from 'node:tty';
import type { Command } from 'commander';
import { Aquarium } from '../../aquarium/aquarium.ts';
import { FRAME_RULE, pictureOf, speechOf } from '../../aquarium/frame.ts';
import { settingsFor } from '../../aquarium/settings.ts';
import { excerptAround } from '../../maze/excerpt.ts';
import { nameCell } from '../../maze/maze.ts';
import { isAtLimit, LIMIT_MESSAGE } from '../../searches/search-run.ts';
import { countOf } from '../../text/plain.ts';
import { examples } from '../arguments.ts';
import { addRunFlags, loadMaze, type MazeFlags } from '../maze-options.ts';
import { colors, NEGATIVE, print, printErrors, printNotes, write } from '../output.ts';
import { openKeyboard, repaint, takeTerminal } from '../terminal.ts';

const KEYS = 'space: step · a: automate · b: back · q: quit';
const MS_PER_TICK = 120;
/** So that many sharks do not push the maze off the screen. */
const MAX_SPEECH_LINES = 7;

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description(`watch a search in the terminal (${KEYS})`)
    .argument('<maze>', 'a maze file, or - for standard input');
  addRunFlags(command)
    .addHelpText('after', examples('nemo play maze.txt', 'echo a | nemo play maze.txt > frames.txt'))
    .action(play);
}

async function play(path: string, flags: MazeFlags): Promise<void> {
  const maze = await loadMaze(path, flags);
  const aquarium = new Aquarium(maze, settingsFor(maze, flags));
  if (path === '-') {
    const keyboard = process.stdout.isTTY ? openKeyboard() : undefined;
    await (keyboard ? playByHand(aquarium, keyboard) : playKeys(aquarium, ['a']));
  } else {
    await (process.stdin.isTTY ? playByHand(aquarium, process.stdin) : playKeys(aquarium, process.stdin));
  }
  print(statusOf(aquarium));
  if (isAtLimit(aquarium.replayer)) {
    printErrors([LIMIT_MESSAGE]);
    process.exitCode = NEGATIVE;
  }
}

/** Piped keys were all typed in advance, so `a` runs to the end without a pause, and no later key stops it. */
async function playKeys(aquarium: Aquarium, input: AsyncIterable<Buffer> | Iterable<string>): Promise<void> {
  await write(frameOf(aquarium));
  for await (const chunk of input) {
    for (const key of chunk.toString().toLowerCase()) {
      if (key === 'q' || key === '\x03') return;
      if (key === 'a') while (aquarium.step()) await write(frameOf(aquarium));
      else if (move(aquarium, key)) await write(frameOf(aquarium));
      if (aquarium.isOver) return;
    }
  }
}

async function playByHand(aquarium: Aquarium, keyboard: ReadStream): Promise<void> {
  const hasScreen = process.stdout.isTTY === true && process.env.TERM !== 'dumb';
  if (!hasScreen) printNotes([KEYS]);
  const restore = takeTerminal(keyboard, hasScreen);
  const draw = (): void => void write(hasScreen ? repaint(screenOf(aquarium)) : frameOf(aquarium));
  let timer: NodeJS.Timeout | undefined;
  const stopTimer = (): void => {
    clearInterval(timer);
    timer = undefined;
  };

  await new Promise<void>((quit) => {
    const onKey = (key: string): void => {
      if (move(aquarium, key)) draw();
      if (aquarium.isOver) stopTimer();
      // On a screen the end stays in view, and can be stepped back from.
      if (aquarium.isOver && !hasScreen) quit();
    };
    emitKeypressEvents(keyboard);
    keyboard.on('end', quit).on('error', () => quit());
    keyboard.on('keypress', (_: unknown, { name = '', ctrl }: Key) => {
      if (name === 'q' || (ctrl && (name === 'c' || name === 'd')) || (name === 'return' && aquarium.isOver)) quit();
      else if (timer) stopTimer();
      else if (name === 'a') timer = setInterval(onKey, MS_PER_TICK, ' ');
      else onKey(name === 'space' ? ' ' : name);
    });
    process.stdout.on('resize', draw);
    draw();
  });

  stopTimer();
  process.stdout.off('resize', draw);
  restore();
  keyboard.destroy();
}

/** Returns whether the key changed the tick. */
function move(aquarium: Aquarium, key: string): boolean {
  return (key === ' ' && aquarium.step()) || (key === 'b' && aquarium.stepBack());
}

function statusOf({ tick, phase, maze, replayer, bites }: Aquarium): string {
  return `Tick ${tick} · ${phase} · ${nameCell(maze, replayer.nemo)} · ${countOf(bites, 'bite')}`;
}

/** The whole maze, in the form that `nemo check` reads. */
function frameOf(aquarium: Aquarium): string {
  return [statusOf(aquarium), ...pictureOf(aquarium), FRAME_RULE, ...speechOf(aquarium), '', ''].join('\n');
}

/** As much as fits the terminal, with Nemo in view. */
function screenOf(aquarium: Aquarium): string[] {
  // A terminal that does not know its size reports 0. Writing in the last column makes some scroll.
  const [columns, rows] = [Math.max(1, (process.stdout.columns || 80) - 1), process.stdout.rows || 24];
  const speech = speechOf(aquarium).slice(0, Math.min(MAX_SPEECH_LINES, Math.ceil(rows / 4)));
  const below = [FRAME_RULE, ...speech, KEYS];
  const view = excerptAround(aquarium.maze, aquarium.replayer.nemo, columns, Math.max(1, rows - below.length - 1));
  const picture = pictureOf(aquarium, view, '~').map((row) => row.replace(/X+|~+|[@!&]/g, paint));
  const fit = (line: string): string => line.slice(0, columns);
  return [fit(statusOf(aquarium)), ...picture, ...below.map(fit)].slice(0, rows);
}

function paint(symbols: string): string {
  if (symbols === '!') return colors.bold(colors.red(symbols));
  if (symbols.startsWith('~')) return colors.green(symbols);
  if (symbols === '&') return colors.bold(colors.cyan(symbols));
  return symbols === '@' ? colors.bold(colors.yellow(symbols)) : colors.magenta(symbols);
}
