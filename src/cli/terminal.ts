import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { exitOnSignals } from './signals.ts';

const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_SCREEN = '\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';
const CLEAR_BELOW = '\x1b[J';

/** The user's own keyboard, for when standard input has carried a file. Undefined if there is none. */
export function openKeyboard(): ReadStream | undefined {
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return undefined;
  }
}

/** Reads single keys, on a screen of its own if asked. Returns what undoes that, which also runs on any exit. */
export function takeTerminal(keyboard: ReadStream, withScreen: boolean): () => void {
  const restore = (): void => {
    process.off('exit', restore);
    if (withScreen) process.stdout.write(LEAVE_SCREEN);
    if (!keyboard.destroyed) keyboard.setRawMode(false);
  };
  process.on('exit', restore);
  exitOnSignals();
  keyboard.setRawMode(true);
  if (withScreen) process.stdout.write(ENTER_SCREEN);
  return restore;
}

/** What replaces the screen with these lines. Clearing line by line does not flicker. */
export function repaint(lines: readonly string[]): string {
  return `${HOME}${lines.map((line) => CLEAR_LINE + line).join('\n')}${CLEAR_BELOW}`;
}
