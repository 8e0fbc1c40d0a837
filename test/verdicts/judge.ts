import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Mutant, switchedText } from './mutator.ts';
import type { Submission } from './submissions.ts';

/** What g++ and its sanitizers make of a program. */
export interface Label {
  readonly isRight: boolean;
  /** The first thing that went wrong, or that the driver noticed. */
  readonly remark: string;
}

const DRIVER = readFileSync(new URL('driver.cpp', import.meta.url), 'utf8');
const CACHE = 'test-results/verdicts';
const FLAGS = `-w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
  -ftrivial-auto-var-init=pattern -no-pie`.split(/\s+/);
const ASAN_OPTIONS = 'detect_stack_use_after_return=1:hard_rss_limit_mb=1000:symbolize=0';
/** These have a `main` or are included by their header, or only the game needs them. */
const NOT_COMPILED = ['main.cpp', 'game.cpp', 'list.cpp'];

/** Whether there is a g++ whose sanitizers work and find leaks. That of macOS finds none. */
export function hasJudge(): boolean {
  return inFolder({ 'leak.cpp': 'int main() { for (int i = 0; i < 9; i++) new int; }' }, (run) => {
    return (
      run('g++', [...FLAGS, 'leak.cpp']).status === 0 && run('./a.out', []).stderr.includes('LeakSanitizer: detected')
    );
  });
}

function inFolder(files, use) {
  const cwd = mkdtempSync(join(tmpdir(), 'nemo-judge-'));
  const env = { ...process.env, ASAN_OPTIONS, LC_ALL: 'C' };
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    return use((command, args) =>
      spawnSync(command, args, { cwd, env, encoding: 'utf8', stdio: [0, 'ignore', 'pipe'] }),
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function labelOf({ status, signal, stderr }): Label {
  const remark = /(?:JUDGE|Sanitizer|runtime error): .*|Assertion .*|terminate .*/.exec(stderr)?.[0] ?? signal ?? '';
  return { isRight: status === 0, remark: remark.replace(/ (on|at) (unknown |address |pc |0x).*/, '') };
}

/** Builds once, and runs the submission as it is and then each mutant. If g++ refuses, gives its errors. */
function buildAndRun({ project, file, flags }: Submission, mutants: readonly Mutant[]) {
  const units = Object.keys(project).filter((name) => name.endsWith('.cpp') && !NOT_COMPILED.includes(name));
  const all = [...new Set(['player.cpp', ...units, 'driver.cpp'])].map((name) => `#include "${name}"\n`).join('');
  const files = { ...project, [file]: switchedText(project[file], mutants), 'driver.cpp': DRIVER, 'all.cpp': all };
  const key = createHash('sha256').update(JSON.stringify([files, flags, FLAGS, ASAN_OPTIONS]));
  const path = join(CACHE, `${key.digest('hex')}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));

  const outcome = inFolder(files, (run) => {
    const { status, stderr } = run('g++', [...flags, ...FLAGS, 'all.cpp']);
    if (status !== 0) return { errors: stderr };
    return { labels: [-1, ...mutants.keys()].map((number) => labelOf(run('./a.out', [String(number)]))) };
  });
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path, JSON.stringify(outcome));
  return outcome;
}

/**
 * Labels the mutants that compile.
 * @throws if the submission itself is not right.
 */
export function judge(submission: Submission, mutants: readonly Mutant[]): Map<Mutant, Label> {
  const { errors, labels: [own, ...labels] = [] } = buildAndRun(submission, mutants);
  if (own?.isRight && !own.remark) return new Map(mutants.map((mutant, i) => [mutant, labels[i]]));
  // An error inside the standard library has only the student's line that led there.
  const others = ['error', 'required']
    .map((word) => mutants.filter(({ line }) => !errors?.match(`${submission.file}:${line}:\\d+: +${word}`)))
    .find(({ length }) => length < mutants.length);
  if (!others) throw new Error(`g++ fails ${submission.name}: ${errors ?? own.remark}`);
  return judge(submission, others);
}
