import { describe, expect, test } from 'vitest';
import { COMPILING, nemo } from '../support/nemo.ts';

describe('nemo run with C and C++', COMPILING, () => {
  test('gives a program its input, its arguments and the files beside it, and no others', () => {
    const main = `#include <stdio.h>
int twice(int);
int main(int argc, char** argv) {
  int typed, stored;
  scanf("%d", &typed);
  fscanf(fopen(argv[1], "r"), "%d", &stored);
  printf("%d %d %d\\n", twice(typed), stored, fopen("../outside.txt", "r") == NULL);
}`;
    const files = {
      'p/main.c': main,
      'p/twice.c': 'int twice(int n) { return 2 * n; }',
      'p/n.txt': '5',
      'outside.txt': '',
    };
    expect(nemo(['run', 'p/main.c', '--', 'n.txt'], { files, input: '21\n' })).toEqual({
      status: 0,
      stdout: '42 5 1\n',
      stderr: '',
    });
  });

  test('tells of an error with its line, its calls and the line that freed the block', () => {
    const main =
      'int read(int* p) { return *p; }\nint main() {\n  int* p = new int(1);\n  delete p;\n  return read(p);\n}';
    const { status, stderr } = nemo(['run', '.'], { files: { 'main.cpp': main } });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^main\.cpp:1: .*\n {2}called from main\(\), main\.cpp:5\n {2}main\.cpp:4 is where it was deleted/,
    );
  });
});
