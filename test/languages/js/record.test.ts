import { expect, test } from 'vitest';
import { layOut } from '../../../src/diagram/diagram.ts';
import { recordProgram } from '../../../src/exercises/program/record-program.ts';
import { MemoryReplayer } from '../../../src/languages/memory-replayer.ts';
import { build } from './support.ts';

/** Each step, as its line, its globals and its frames. An object is spelled out where it is pointed to. */
async function stepsOf(code, input = '') {
  const { recording } = recordProgram((await build(code)).program, { text: input });
  const replayer = new MemoryReplayer(recording);
  const show = (slot, above = []) => {
    const value = replayer.valueOf(slot);
    if (value?.kind === 'pointer') return above.includes(slot) ? '…' : show(value.target, [...above, slot]);
    if (!value?.parts) return value?.text ?? (value?.kind ? '?' : JSON.stringify(value));
    const { type } = replayer.labelOf(slot);
    if (value.kind === 'array') return `${type}[${value.parts.map((part) => show(part, above))}]`;
    return `${type}{${named(value.parts, above)}}`;
  };
  const named = (slots, above) => slots.map((slot) => `${replayer.labelOf(slot).name}=${show(slot, above)}`).join(' ');
  const steps = [];
  while (replayer.step()) {
    const frames = replayer
      .frames()
      .map((frame) => `${replayer.labelOf(frame).name}(${named(replayer.valueOf(frame).parts)})`);
    steps.push({ line: replayer.placeAt()?.line, globals: named(replayer.globals()), frames: frames.join(' ') });
  }
  return steps;
}

test('shows each line, with the calls and the locals that are in scope', async () => {
  const steps = await stepsOf(`function sum(n) {
    let total = 0;
    for (let i = 1; i <= n; i++) {
      const twice = 2 * i;
      total += twice;
    }
    return total;
  }
  const answer = sum(1);`);
  expect(steps.map(({ line, frames }) => `${line} ${frames.replace('top level()', '').trim()}`)).toEqual([
    '9 ',
    '2 sum(n=1)',
    '3 sum(n=1 total=0)',
    '4 sum(n=1 total=0 i=1)',
    '5 sum(n=1 total=0 i=1 twice=2)',
    '3 sum(n=1 total=2 i=1)',
    '7 sum(n=1 total=2)',
    '7 sum(n=1 total=2 return value=2)',
    'undefined ',
  ]);
  expect(steps.at(-1).globals).toBe('answer=2');
});

test.each([
  [
    'class Box { #item = 1; set(item) { this.#item = item; } }\nconst a = new Box();\na.set({ x: 1.5 });',
    'a=Box{#item=Object{x=1.5}}',
  ],
  ['const make = () => { let n = 0; return () => ++n; };\nconst a = make();\na();\na();', 'a=function anonymous{n=2}'],
  [
    'function make() { let top = null; return { push(x) { top = { x, top }; } }; }\nconst a = make();\na.push(1);',
    'a=Object{top=Object{x=1 top=null}}',
  ],
  ['const a = [3, 1];\na.push(2);\na.sort((x, y) => x - y);\na[4] = "é";', 'a=Array[1,2,3,?,"é"]'],
  [
    'const a = new Map([["k", 1], [2, 2]]);\na.delete(2);\na.set([], undefined);',
    'a=Map{"k"=1 key 1=Array[] value 1=undefined}',
  ],
  ['const a = new Set();\na.add(2n ** 70n).add(true);', 'a=Set[1180591620717411303424n,true]'],
  ['const a = { x: 1 };\nObject.assign(a, { y: 2 });\ndelete a.x;', 'a=Object{y=2}'],
  [
    'const a = new Uint8Array(2);\na[1] = 7;\nlet b = "x".repeat(600);\nb = (b + b).length;',
    'a=Uint8Array[0,7] b=1200',
  ],
  [
    'const fs = require("fs");\nlet [a, b] = [1, 2];\n[a, b] = [b, a];\nconst c = { get x() { throw 1; } };',
    'a=2 b=1 c=Object{}',
  ],
  [
    {
      'a.ts': 'import { bump } from "./b";\nbump();',
      'b.ts': 'export let n = 0;\nexport const bump = () => { n++; };',
    },
    'n=1',
  ],
])('follows every change: %j', async (code, globals) => {
  expect((await stepsOf(code)).at(-1).globals).toBe(globals);
});

test('an error leaves its calls in the picture, and a caught one does not', async () => {
  const steps = await stepsOf('function f(node) {\n  return node.next;\n}\ntry { f(); } catch {}\nf(null);');
  expect(steps.at(-3)).toMatchObject({ line: 5, frames: 'top level()' });
  expect(steps.at(-1)).toMatchObject({ line: 2, frames: 'top level() f(node=null)' });
});

test('a generator keeps its frame between its turns', async () => {
  const steps = await stepsOf(
    'function* g() {\n  let n = 1;\n  yield n;\n  yield n + 1;\n}\nfor (const x of g())\n  x;',
  );
  expect(steps.filter(({ line }) => line === 4 || line === 7).map(({ frames }) => frames)).toEqual([
    'top level(x=1)',
    'top level(x=1) g(n=1)',
    'top level(x=2)',
  ]);
});

test('waits for input that is not there yet', async () => {
  const { program } = await build('const a = prompt();\nconsole.log(a, prompt());');
  expect(recordProgram(program, { text: 'x\n' }).result).toMatchObject({
    status: 'input',
    error: { place: { line: 2 } },
  });
  expect(recordProgram(program, { text: 'x\ny\n' }).recording.output).toBe('x y\n');
});

test('the picture draws a linked list as a row', async () => {
  const { program } = await build('let head = null;\nfor (const item of [1, 2, 3])\n  head = { item, next: head };');
  const replayer = new MemoryReplayer(recordProgram(program, { text: '' }).recording);
  while (replayer.step());
  const { boxes } = layOut(replayer, { stack: 220, heap: 900 }).heap;
  expect(boxes).toHaveLength(3);
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
});
