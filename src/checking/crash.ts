/** What shells, runtimes and debuggers say. A student's own print, such as "assert passed", must not match. */
const MESSAGES = [
  /segmentation (fault|violation)|segfault|core dumped|bus error|illegal (hardware )?instruction|floating point exception/,
  /\bSIG(SEGV|ABRT|BUS|FPE|ILL|TRAP)\b|EXC_BAD|access violation|stack (smashing|overflow)/,
  /^(zsh: )?(abort(ed)?|killed)\b|abort trap|abort\(\) has been called|\bline \d+: +\d+ (aborted|killed)/,
  /assert(ion)?\b.*\bfailed|terminate called|terminating (with|due to) uncaught/,
  /(unhandled|uncaught) exception|^exception (thrown|in thread)|^traceback \(most|panicked at/,
  /^[\w.]+(error|exception)(:|$)|: runtime error:/,
  /double free|(free|malloc|munmap_chunk)\(\): |pointer being freed|heap corruption|Sanitizer: ?(?! ?\d| ?detected)/,
  /(exited with|exit) (code|status):? -?[1-9]|process (returned|exited with return value) -?[1-9]/,
  /^\W*((the )?(program|process|game) (has )?)?crash(ed)?\b(?! test)|has stopped working/,
];
const CRASH = new RegExp(MESSAGES.map(({ source }) => source).join('|'), 'i');
/** A message says what it is early on. */
const LONGEST_MESSAGE = 1000;

export function isCrashMessage(text: string): boolean {
  return CRASH.test(text.slice(0, LONGEST_MESSAGE).trim());
}
