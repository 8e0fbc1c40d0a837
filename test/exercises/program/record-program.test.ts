import { describe, expect, test } from 'vitest';
import { recordProgram } from '../../../src/exercises/program/record-program.ts';
import { MemoryReplayer } from '../../../src/languages/memory-replayer.ts';
import { isComposite, partsOf } from '../../../src/languages/values.ts';
import { COMPILING } from '../../support/nemo.ts';
import { build } from './support.ts';

const PROGRAM = `using namespace std;
enum class Mood { CALM, CROSS };
struct Node { int item; Node* next; static int made; };
int Node::made = 2;
struct Student { string name; double gpa; };
struct Guard { int n = 5; ~Guard() {} };
int twice(int n) { return 2 * n; }
void containers() {
  vector<string> words{"one", "a word that is too long to be kept inside"};
  map<char, pair<int, double>> table{{'b', {2, 0.5}}, {'a', {1, 1.5}}, {'c', {3, 2}}};
  stack<int> pile; queue<short> line; set<int> seen{3, 1, 2};
  auto shared = make_shared<Node>(Node{7, nullptr});
  int grid[2][2] = {{1, 2}, {3, 4}}, unset, *corner = &grid[1][1];
  const char* text = "hi"; Mood mood = Mood::CROSS; bool yes = true; long double third = -0.3L;
  string* names = new string[1]{"a"}; Student* roll = new Student[1]{{"b", 3.5}}; Guard* guards = new Guard[1];
  pile.push(1); pile.push(twice(1)); line.push(5); line.push(6); line.pop();
  words[0] += "!"; words[1][0] = 'A'; words.push_back("x"); table['a'].first++;
  cout << "look";
  delete[] names; delete[] roll; delete[] guards;
}
int main() {
  string command;
  cout << "? ";
  cin >> command;
  if (command == "containers") containers();
  Node* head = new Node{1, new Node{2, nullptr}};
  Node* second = head->next;
  if (command == "long") for (int i = 0; i < 100000; i++) head->item += i % 2;
  if (command != "leak") delete second;
  head->next = nullptr;
  if (command == "leak") second = nullptr;
  else cout << second->item;
  delete head;
}`;
const { program } = await build({ 'a.cpp': PROGRAM });
const lineOf = (text) => PROGRAM.split('\n').findIndex((line) => line.includes(text)) + 1;

function play(text, maxSteps) {
  const recorded = structuredClone(recordProgram(program, { text }, maxSteps));
  const memory = new MemoryReplayer(recorded.recording);
  const goTo = (isThere) => {
    while (!isThere() && memory.step());
    return memory;
  };
  return { ...recorded, memory, goTo };
}

function show(memory, slot) {
  const value = memory.valueOf(slot);
  if (isComposite(value)) return `[${value.parts.map((part) => show(memory, part)).join(' ')}]`;
  return (
    { pointer: () => `→${show(memory, value.target)}`, unset: () => '?', literal: () => value.text }[value?.kind]?.() ??
    String(value)
  );
}
const shown = (memory, slots) =>
  Object.fromEntries(slots.map((slot) => [memory.labelOf(slot).name, show(memory, slot)]));

describe('a recording of a program', COMPILING, () => {
  test('shows what the library’s containers hold, and not their insides', () => {
    const { memory, goTo } = play('containers\n');
    goTo(() => memory.placeAt()?.line === lineOf('look'));
    expect(shown(memory, [...memory.globals(), ...partsOf(memory.valueOf(memory.frames().at(-1)))])).toEqual({
      'Node::made': '2',
      words: '[one! A word that is too long to be kept inside x]',
      table: "[['a' [2 1.5]] ['b' [2 0.5]] ['c' [3 2]]]",
      pile: '[1 2]',
      line: '[6]',
      seen: '[1 2 3]',
      shared: '→[7 null]',
      grid: '[[1 2] [3 4]]',
      unset: '?',
      corner: '→4',
      text: 'hi',
      mood: 'CROSS',
      yes: 'true',
      third: '-0.3',
      names: '→a',
      roll: '→[b 3.5]',
      guards: '→[5]',
    });
  });

  test('has a function’s result as it leaves', () => {
    const { memory, goTo } = play('containers\n');
    const variables = () => shown(memory, partsOf(memory.valueOf(memory.frames().at(-1))));
    goTo(() => 'return value' in variables());
    expect(variables()).toEqual({ n: '1', 'return value': '2' });
  });

  test('waits for input, and goes the same way with it', () => {
    const [waiting, given] = [play(''), play('leak\n')];
    expect(waiting.result).toMatchObject({ status: 'input', error: { place: { line: lineOf('cin') } } });
    expect(given.echoes).toEqual([{ text: 'leak\n', output: 2, tick: waiting.recording.steps.place.length }]);
  });

  test('leads from a crash to the line that freed the node, and to the one that set the pointer', () => {
    const { memory, causes, flags } = play('crash\n');
    expect(flags[0].tick).toBe(memory.length);
    expect(causes.map(({ label }) => label)).toEqual([
      `line ${lineOf('delete second')}, where the memory was freed`,
      `line ${lineOf('Node* second')}, where second was last set`,
    ]);
    memory.seek(causes[0].tick);
    expect(memory.previousPlace().line).toBe(lineOf('delete second'));
  });

  test('shows a leak from the step at which the last pointer was lost', () => {
    const { memory, goTo, flags } = play('leak\n');
    goTo(() => memory.heap().some((node) => memory.statusOf(node) === 'leaked'));
    expect([memory.tick, memory.placeAt(memory.tick - 1).line]).toEqual([flags[0].tick, lineOf('second = nullptr')]);
  });

  test('that is too long shows the steps before its crash', () => {
    const { memory, goTo, note, result } = play('long\n', 50_000);
    goTo(() => false);
    expect([note, result.error.kind]).toEqual([expect.stringContaining('last steps'), 'freed']);
    expect(shown(memory, partsOf(memory.valueOf(memory.frames()[0])))).toMatchObject({ head: '→[50001 null]' });
  });
});
