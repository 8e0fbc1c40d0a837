import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { COMPILING } from '../../support/nemo.ts';
import { build, run, sample } from './support.ts';

const hasGcc = spawnSync('g++', ['--version']).status === 0;

function withGcc(name, text, input) {
  const cwd = mkdtempSync(join(tmpdir(), 'nemo-gcc-'));
  try {
    writeFileSync(join(cwd, name), text);
    const [compiler, standard] = name.endsWith('.c') ? ['gcc', '-std=gnu89'] : ['g++', '-std=c++20'];
    expect(spawnSync(compiler, [standard, '-w', name], { cwd }).status).toBe(0);
    const { stdout, status } = spawnSync('./a.out', { cwd, input, encoding: 'utf8' });
    return { output: stdout, exit: status };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

describe('a right program', COMPILING, () => {
  test.skipIf(!hasGcc).each([
    ['right.cpp', '4 fish\n'],
    ['right.c', '3 1 2 0 the end\n'],
  ])('%s does what it does under g++', async (name, input) => {
    const { program, error } = await build(sample(name));
    expect(error).toBeUndefined();
    expect(run(program, { input })).toEqual({
      status: 'done',
      error: null,
      leaks: [],
      ...withGcc(name, sample(name)[name], input),
    });
  });

  test.each([
    [
      'a global named as the library names things',
      {
        'a.cpp':
          'using namespace std;\nint count = 4, size;\nstruct stack { int top(); };\nint stack::top() { return count + size; }\nint main() { stack s; set<int> none; cout << "count " << s.top() + none.count(1); }',
      },
      'count 4',
    ],
    [
      'the habits of Visual Studio',
      {
        'a.cpp':
          '#include "stdafx.h"\ntemplate <class T> void show(T t) { cout << t; }\nusing namespace std;\nvoid f() throw(int) { register int i = 1; try { throw exception("text"); } catch (exception& e) { show(e.what()); } }\nvoid main() { char b[9]; strcpy_s(b, 9, "!"); f(); show(b); system("pause"); }',
      },
      'text!',
    ],
    [
      'a word read through a pointer',
      {
        'a.cpp':
          'int main() { char* a = new char[9]; char b[9]; std::istringstream("one two") >> a >> b; std::cout << b << a; delete[] a; }',
      },
      'twoone',
    ],
    [
      'two files with the same private names',
      {
        'a.cpp': 'static int n = 1; int other();\nint main() { std::cout << n << other(); }',
        'b.cpp': 'static int n = 2; int other() { return n; }',
      },
      '12',
    ],
    [
      'two C files with the same private names, in C23',
      {
        'a.c':
          '#include <stdio.h>\nstatic int n; bool other(int);\nint main() { int unset; n = 1; other(unset); printf("%d", n); }',
        'b.c': 'static int n; bool other(int ignored) { n = 2; return true; }',
      },
      '1',
    ],
  ])('with %s', async (_, project, output) => {
    const { program, error } = await build(project);
    expect(error).toBeUndefined();
    expect(run(program)).toMatchObject({ status: 'done', output, leaks: [] });
  });
});

describe('an error', COMPILING, () => {
  const text = sample('errors.cpp')['errors.cpp'];
  const cases = text.split('\n').flatMap((line, i) => {
    const [, name, kind, words] = /\/\/ ([\w-]+) ([\w-]+): (.*)/.exec(line) ?? [];
    return name ? [[name, kind, i + 1, words]] : [];
  });
  let program: unknown;
  beforeAll(async () => {
    ({ program } = await build({ 'errors.cpp': text }));
  });

  test.each(cases)('%s is %s, on its line', (name, kind, line, words) => {
    expect(run(program, { args: [name] }).error).toMatchObject({
      kind,
      place: { line },
      message: expect.stringContaining(words),
    });
  });

  test('is none without its case, and what is lost is a leak of the line that allocated it', () => {
    const { status, leaks } = run(program, { args: ['none'] });
    expect([status, leaks.map(({ place, blocks }) => [place.line, blocks])]).toEqual([
      'done',
      [
        [22, 1],
        [26, 1],
      ],
    ]);
  });
});

describe('a compile error', COMPILING, () => {
  test.each([
    ['is the first, on its line', 'int main() {\n  int a = 1\n  b = 2;\n}', 2, "expected ';'"],
    [
      'names the function that lacks a brace',
      'void a() {\n}\nvoid b() {\n  for (;;) {\n    a();\n}\nint main() {\n}',
      4,
      'a } is missing in b()',
    ],
    [
      'names a function without a body',
      'struct A { void go(int); };\nint main() {\n  A().go(1);\n}',
      3,
      'A::go(int) is declared, but has no body',
    ],
    [
      'comes at once for a template that needs itself without end',
      'template <class T> void f(T t) {\n  f(&t);\n}\nint main() { f(1); }',
      2,
      'recursive template',
    ],
  ])('%s', async (_, text, line, words) => {
    expect((await build({ 'a.cpp': text })).error).toMatchObject({
      place: { line },
      message: expect.stringContaining(words),
    });
  });
});
