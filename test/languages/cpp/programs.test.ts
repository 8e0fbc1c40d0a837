import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { build, run } from '../../exercises/program/support.ts';
import { COMPILING } from '../../support/nemo.ts';

async function outputOf(project, input = '') {
  const { program, error } = await build(project);
  expect(error).toBeUndefined();
  const result = run(program, { input });
  expect(result.error).toBeNull();
  return result.output;
}

describe('a program at the limits', COMPILING, () => {
  const text = readFileSync(new URL('programs/limits.cpp', import.meta.url), 'utf8');
  const lineOf = (code) => code && text.split('\n').findIndex((line) => line.includes(code)) + 1;
  let program: unknown;
  beforeAll(async () => {
    ({ program } = await build({ 'limits.cpp': text }));
  });

  test('runs while it stays within them', () => {
    expect(run(program, { args: ['none'] })).toMatchObject({ status: 'done', output: '7 57 1.5', leaks: [] });
  });

  test.each([
    ['sum', 'out-of-bounds', 'computes 2147483646 + 2, which overflows an int', '"sum"'],
    ['product', 'out-of-bounds', 'overflows a long long', '"product"'],
    ['member', 'out-of-bounds', 'strcpy write past the end of phone. It has room for 4 characters', '"member"'],
    ['scan', 'out-of-bounds', 'sscanf write past the end of phone', '"scan"'],
    ['end', 'out-of-bounds', 'past the last item of a vector', '"end"'],
    ['popped', 'out-of-bounds', 'reads first[4], past the last item of a vector', 'first[4]'],
    ['moved', 'freed', 'follows first, which points to memory that numbers released', '.insert', '"moved"'],
    ['local', 'uninitialized', 'uses unset', '"local"', 'INT_MAX, unset'],
    ['field', 'uninitialized', 'follows person->friendOf', '"field"', 'new Person'],
    ['calloc', 'memory', 'asks for more than the 256 MB', '"calloc"'],
    ['file', 'null', 'calls fputs with file, which is NULL', 'fputs'],
    ['closed', 'double-free', 'closes a file that line', '"closed"', 'fclose'],
    ['thread', 'abort', 'Threads cannot run here', '"thread"'],
  ])('is stopped at %s', (name, kind, words, code, relatedCode = undefined) => {
    const { error } = run(program, { args: [name] });
    expect(error).toMatchObject({ kind, message: expect.stringContaining(words), place: { line: lineOf(code) } });
    expect(error.related?.place.line).toBe(lineOf(relatedCode));
  });
});

test('a number that is too large for a long is an error on its line', COMPILING, async () => {
  const text = `char a = 200; int b = 1.5; long c = 2.5, d = 2147483647; unsigned long hash = 14695981039346656037UL;
    long whole() { return 600851475143; }
    typedef long big; big real() { return 1e18; }
    int main() {}`;
  const { errors } = (await build({ 'a.c': text })).program;
  const message = 'this number is too large for a long.';
  expect(errors).toMatchObject([2, 3].map((line) => ({ message, place: { line } })));
});

describe('a menu program', COMPILING, () => {
  test('reads keys and lines as on Windows', async () => {
    const text = `#include <stdio.h>
      #include <conio.h>
      #include <windows.h>
      void clrscr() { system("cls"); }
      void gotoxy(int x, int y) { COORD at = {x, y}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); }
      int main() {
        char word[9], name[9], key;
        int age, length = 0;
        clrscr(); gotoxy(1, 1); getch();
        while (!kbhit()) Sleep(1);
        scanf("%d", &age);
        while ((key = getch()) != 13) word[length++] = key;
        word[length] = 0;
        key = getche();
        fflush(stdin);
        gets(name);
        printf(" %d %s %s", age, word, name);
      }`;
    expect(await outputOf({ 'a.c': text }, '7 years\nfish\ny\nA Nemo\n')).toBe('y 7 fish A Nemo');
  });

  test.each(['a.c', 'a.cpp'])("may call another compiler's functions in %s", async (name) => {
    const text = `#include <stdio.h>
      int main() {
        char a[] = "abc", b[9];
        clrscr(); delay(1);
        printf("%s %s %d", strrev(strupr(a)), itoa(-12, b, 10), strcmpi("a", "A"));
      }`;
    expect(await outputOf({ [name]: text })).toBe('CBA -12 0');
  });

  test('may leave out headers, and include a C file', async () => {
    const project = {
      'a.c': '#include <stdio.h>\nint n = 2;\n#include "b.c"\nint main() { srand(time(0)); show(); hello(); }',
      'b.c': 'void show() { fprintf(stdout, "%d %.1Lf", n, (long double)atof("1.5")); }',
      'c.c': 'void hello() { putch(33); puts(""); }',
    };
    expect(await outputOf(project)).toBe('2 1.5!\n');
  });

  test('may have what only g++ takes', async () => {
    const text = `main() {
      std::stringstream file("abcdefgh");
      file.seekg(file.tellg() + sizeof(int));
      file.seekg(file.tellg() - sizeof(char));
      std::cout << char(file.get());
    }`;
    expect(await outputOf({ 'a.cpp': text })).toBe('d');
  });

  test('may have a call through a null pointer that it never makes', async () => {
    const text = 'int main(int count) { if (count > 5) ((void (*)(void))0)(); }';
    expect(await outputOf({ 'a.c': text })).toBe('');
  });
});
