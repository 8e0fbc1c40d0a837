const CLEAR_LINE = '\r\x1b[2K';

/** Replaces the line of progress on a terminal, or removes it. Anywhere else it does nothing. */
export function showProgress(text = ''): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(CLEAR_LINE + text);
}
