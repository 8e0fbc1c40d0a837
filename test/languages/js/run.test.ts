import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { findMain } from '../../../src/exercises/program/build-program.ts';
import { build, filesOf, js, run } from './support.ts';

describe('prints what Node prints', () => {
  const PROGRAMS = {
    statements: `
      let total = 0
      outer: for (let i = 0; i < 4; i++) for (const j of [1, 2, 3]) { if (j === 2) continue outer; else if (i > 2) break outer; total += j }
      do total++; while (total < 5)
      for (var key in { a: 1 }) console.log(key)
      for (;;) break
      switch (total) { case 4: console.log('four'); case 5: { let x = 1; console.log(x) } default: console.log('on') }
      const { a = 1, b: [c, ...d] } = { b: [2, 3, 4] }
      ;[total, key] = [key, total]
      try { null.x } catch { console.log('caught') } finally { console.log(total, key, a, c, d) }
      if (total);else;
      console.log(typeof nothing, void 0, (1, 2), \`\${total.length}\`)`,
    functions: `
      const add = a => b => a + b, make = () => ({ x: 1 }), none = () => {}
      function early() { return later(); function later() { return[arguments.length] } }
      function strict() { 'use strict'; return this }
      function over() { try { return 1 } finally { return 2 } }
      const o = { n: 1, get twice() { return 2 * this.n }, f(x = this.n) { return x }, g: null }
      console.log(add(1)(2), make(), none(), early(), strict(), over(), o.twice, o.f(), o.g?.a.b.c, o.h?.(), (o.f)(), delete o.n, add.name)
      const closures = []
      for (let i = 0; i < 3; i++) closures.push(() => i)
      console.log(closures.map((f) => f()), new (class { x = 1 })().x, new Intl0.Thing().y)
      function Intl0() {}`.replace('const add', 'Intl0.Thing = function () { this.y = 2 }\nconst add'),
    classes: `
      class A { static count = 0; static { A.count++ } #x = 1; y = () => this.#x; constructor(n) { this.n = n } #twice() { return 2 * this.#x } get x() { return this.#twice() } static has(o) { return #x in o } }
      class B extends A { constructor() { const n = 3; super(n) } get x() { return super.x + 1 } *[Symbol.iterator]() { yield 1; yield; yield* [2] } }
      const b = new B()
      console.log(b.x, b.y(), A.count, A.has(b), [...b], Object.keys(b), JSON.stringify(b), class C {})`,
    values: `
      const ring = { v: 1 }; ring.next = ring
      class Node { constructor(item, next) { this.item = item; this.next = next } }
      console.log(ring, [1, 'a', [2, [3, [4]]]], new Map([['a', { b: 1 }]]), new Set([1]), -0, 10n ** 20n, 0.1 + 0.2, [], {})
      console.log(new Node(1, new Node(2, new Node(3, new Node(4, null)))))
      console.log('%s is %d%%', 'é😀', 5, null, { 'a-b': "it's", f() {} }, new Int32Array(2))`,
    tasks: `
      const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
      async function* count() { for (let i = 0; i < 2; i++) { await wait(1); yield i } }
      async function fail() { await null; throw new Error('no') }
      async function main() {
        for await (const i of count()) console.log(i)
        try { await fail() } catch (error) { console.log(error.message) }
        try { await fail() } catch ({ message }) { console.log(message) }
        try { await wait(1).then(() => null.x).finally(() => {}) } catch { console.log('passed on') }
        await Promise.allSettled([fail(), wait(1).then(() => null.x)])
        await fail().catch(() => console.log('handled'))
      }
      main().then(() => console.log('done'))
      console.log('first')`,
    rejections: `
      const refuse = (text) => new Promise((_, reject) => setTimeout(() => reject(new Error(text)), 1))
      class Later extends Promise {}
      async function main() {
        try { await Promise.reject(1) } catch (error) { console.log(error) }
        try { await Promise.all([refuse('a'), refuse('b')]) } catch { console.log('all') }
        await new Promise((resolve, reject) => { resolve(); reject(2) })
        await new Promise(() => { throw 3 }).then(() => {}).catch(console.log)
        console.log(await Promise.race([5, refuse('late')]), await Promise.any([Promise.reject(), 6]))
        const promise = Promise.resolve()
        console.log(Promise.resolve(promise) === promise, promise.constructor === Promise, Later.resolve() instanceof Later)
      }
      main()`,
    assertions: `
      const assert = require('node:assert')
      assert.deepStrictEqual([{ a: new Set([1]) }], [{ a: new Set([1]) }])
      assert.equal(1, '1')
      assert.throws(() => assert.strict.equal(1, '1'), assert.AssertionError)
      assert.throws(() => assert.deepEqual([1], [1, 2]))
      assert.throws(() => { throw new RangeError('far') }, /far/)
      process.stdout.write('ok')`,
  };
  test.each(Object.entries(PROGRAMS))('%s', async (_, code) => {
    const output = execFileSync(process.execPath, ['-'], { input: code, env: { NO_COLOR: '1' } }).toString();
    expect(await run(code)).toMatchObject({ status: 'done', error: null, output });
  });
});

test('runs TypeScript, with imports in any usual spelling', async () => {
  const { output } = await run({
    'main.ts': `import type { Gone } from './gone';
      import twice, { count, bump, Color } from './lib/Tools.js';
      import * as old from './old';
      class Box<T> { constructor(private readonly item: T) {} get(): T { return this.item as T; } }
      bump();
      console.log(twice(new Box<number>(2).get()), count, Color[Color.Blue], old.name, await Promise.resolve(import.meta.main));`,
    'tools.ts': `export let count = 0; export const bump = (): void => { count++; };
      export enum Color { Red, Blue }
      export default function (n: number) { return 2 * n; }`,
    'old.cjs': 'exports.name = require.main === module;',
  });
  expect(output).toBe('4 1 Blue false true\n');
});

test('reads input, arguments and files, and keeps what it writes in memory', async () => {
  const code = `const fs = require('fs'), readline = require('node:readline');
    console.log(prompt('Name?'), process.argv.slice(2), fs.readFileSync('./in.txt', 'utf8'));
    fs.writeFileSync('out.txt', 'a'); fs.appendFileSync('out.txt', 'b');
    const lines = readline.createInterface({ input: process.stdin });
    lines.question('Age? ', (age) => lines.on('line', (line) => console.log(age, line)));
    lines.on('close', () => { console.log(fs.readFileSync('out.txt', 'utf8'), prompt()); process.exit(3); });`;
  const result = await run(code, { input: 'Dory\r\n7\nlast', args: ['x'], files: { 'in.txt': 'in' } });
  expect(result).toMatchObject({ exit: 3, output: "Name? Dory [ 'x' ] in\nAge? 7 last\nab null\n" });
  expect([...result.written.keys()]).toEqual(['out.txt']);
});

test('shows what a program prints to standard error', async () => {
  expect((await run('console.log(1); console.assert(false, "no");')).output).toBe('1\nAssertion failed: no\n');
});

test('reaches nothing but what it is given', async () => {
  const code = `const outer = (() => {}).constructor('return this')();
    console.log(typeof fetch, typeof outer.require, typeof outer.WebAssembly, typeof eval, Object.keys(process.env));
    console.log(['../in.txt', 'package.json'].map(require('fs').existsSync));
    require('child_' + 'process');`;
  const { output, error } = await run(code, { files: { '../in.txt': 'secret' } });
  expect(output).toBe('undefined undefined undefined undefined []\n[ false, false ]\n');
  expect(error.message).toContain("Cannot find module 'child_process'");
});

test('gives the same run each time', async () => {
  const code = 'console.log(Math.random(), Date.now()); for (const end = Date.now() + 20; Date.now() < end; );';
  expect(await run(code)).toEqual({ ...(await run(code)), status: 'done' });
});

test.each([
  [
    'const a = { next: null };\nfunction f() {\n  return a.next.item;\n}\nf();',
    'null',
    3,
    'f() reads a.next.item, but a.next is null.',
  ],
  ['let rows = [];\nrows[0][1] = 2;', 'null', 2, 'The program sets a part of undefined.'],
  ['for (let n = { next: null }; ;\n n = n.next) {}', 'null', 2, 'reads n.next, but n is null'],
  ['class A {\n  x = zero;\n}\nnew A();', 'exception', 2, 'A() uses zero'],
  ['\nnew List();', 'exception', 2, 'uses List, which is not defined. Check its spelling, and whether an import'],
  ['const list = {};\nlist.add(1);', 'exception', 2, 'not a function. Look at list.add'],
  ['try {\n  throw new RangeError("far");\n} finally {\n  1;\n}', 'exception', 2, 'never caught: "RangeError: far"'],
  ['try { throw 1; } catch {}\nthrow 1;', 'exception', 2, 'never caught: "1"'],
  ['async function f() {\n  await 1;\n  throw new Error("late");\n}\nf();', 'exception', 3, 'late'],
  ['Promise.resolve([]).then((rows) => {\n  rows[0].name;\n});', 'null', 2, 'rows[0] is undefined'],
  ['\nPromise.reject(new Error("refused")).then(() => {});', 'exception', 2, 'refused'],
  ['new Promise((_, reject) => {\n  setTimeout(() => reject(new Error("late")));\n});', 'exception', 2, 'late'],
  ['new Promise((_, no) => {\n  setTimeout(() => no("late"));\n}).then(() => {});', 'exception', 2, 'late'],
  ['const f = async (n) => {\n  throw new Error(n);\n};\nPromise.all([f("a"), f("b")]);', 'exception', 2, 'Error: a'],
  ['const f = async () =>\n  null.x;\nconst g = async () => f();\ng().finally(() => {});', 'null', 2, 'f() reads'],
  ['Promise.reject(2).catch(() => {});\nPromise.reject(2);\nPromise.reject(3).catch(() => {});', 'exception', 2, '"2"'],
  ['await Promise.reject(new Error()).catch(Boolean);\nnull.x;', 'null', 2, 'null.x'],
  ['const assert = require("assert");\nassert.strictEqual(1, 2);', 'assert', 2, '1 should equal 2'],
  [
    'function f(n) {\n  return f(n + 1) + 1;\n}\ntry { f(0); } catch {}',
    'stack-overflow',
    1,
    'f() overflows the call stack',
  ],
  ['let a = [];\nfor (let i = 0; i < 1e5; i++) a = [a];\nJSON.stringify(a);', 'stack-overflow', 3, 'overflows'],
  ['const all = [];\nfor (;;) try { all.push(new ArrayBuffer(2 ** 26)); } catch {}', 'memory', 2, '256 MB'],
  ['\nwhile (true) {\n  try { for (let i = 0; i < 9; i++); } catch {}\n}', 'limit', 2, 'was stopped in this loop'],
  ['\n/(a+)+b/.test("a".repeat(50));', 'limit', 2, 'too many steps'],
  ['\nnew Function("for (;;);")();', 'limit', 2, 'too many steps'],
  ['\nfor (;;) console.log("x".repeat(1000));', 'limit', 2, 'in this loop'],
])('stops on the line of the error: %j', async (code, kind, line, words) => {
  const { error } = await run(code);
  expect(error).toMatchObject({ kind, place: { file: 'main.js', line }, message: expect.stringContaining(words) });
});

test('recurses over a long list, and stops a timer that never ends', async () => {
  expect((await run('const f = (n) => (n ? 1 + f(n - 1) : 0); console.log(f(600));')).output).toBe('600\n');
  expect((await run('setInterval(() => {}, 1000);', { steps: 5000 })).status).toBe('limit');
});

test.each([
  [{ 'a.ts': 'let a: number = 1;\nlet b = (a + ;' }, 'a.ts', 2, 'Unexpected ";"'],
  [{ 'a.ts': 'class A {\n  f() {\n}\n\n' }, 'a.ts', 3, 'The file ends too soon'],
  [{ 'a.js': 'import "./b.js";', 'b.js': 'export let a;\nlet a;' }, 'b.js', 2, 'has already been declared'],
  [{ 'a.js': '\nlet a: number;' }, 'a.js', 2, 'must end in .ts'],
  [{ 'a.ts': '\nimport { f } from "./gone";\nf();' }, 'a.ts', 2, 'There is no file "./gone"'],
  [{ 'a.js': '\nconst _ = require("lodash");' }, 'a.js', 2, '"lodash" is a package'],
  [{ 'a.js': '\nimport http from "node:http";' }, 'a.js', 2, 'cannot be used here'],
  [{ 'a.js': 'import { B } from "b";', 'b.js': 'export class B {}' }, 'a.js', 1, "write './b.js'"],
  [
    { 'a.js': 'import { B } from "./b";', 'b.js': 'export class C {}' },
    'a.js',
    1,
    'b.js does not export B. It exports C.',
  ],
  [{ 'a.ts': '\nnamespace N { export const a = 1; }' }, 'a.ts', 2, 'A namespace cannot be used'],
  [{ 'a.js': '\nfunction f() { var g; function g() {} }' }, 'a.js', 2, 'This cannot run here'],
])('does not build, and says why: %j', async (files, file, line, words) => {
  const { error } = await build(files);
  expect(error.place).toEqual({ file, line });
  expect(`${error.message} ${error.hint}`).toContain(words);
});

test('a folder starts in the file that nothing imports, and that exports nothing', () => {
  const files = {
    'list.ts': 'export class List {}',
    'spare.ts': 'export {}',
    'try.ts': 'import "./list";',
    'try.js': '',
  };
  expect(findMain(js, filesOf(files))).toBe('try.ts');
});
