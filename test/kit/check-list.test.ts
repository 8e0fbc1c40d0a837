import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';

const compiler = ['g++', 'clang++'].find((name) => spawnSync(name, ['--version']).status === 0);

describe.skipIf(compiler === undefined)('check_list.cpp', () => {
  let program = '';

  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), 'nemo-'));
    program = join(folder, 'check_list');
    const flags = ['-std=c++11', '-Wall', '-Wextra', '-pedantic', '-Werror', '-Itest/kit'];
    const { status, stderr } = spawnSync(compiler, [...flags, 'src/kit/check_list.cpp', '-o', program]);
    expect([status, String(stderr)]).toEqual([0, '']);
    return () => rmSync(folder, { recursive: true, force: true });
  });

  const run = (fault, ...args) =>
    spawnSync(program, args, { env: { ...process.env, FAULT: fault }, encoding: 'utf8', timeout: 20_000 });

  test('passes a right list that asserts wherever the course allows it', () => {
    const { status, stdout } = run('');
    expect(stdout).toContain('15 of 15 passed.');
    expect(status).toBe(0);
  });

  test.each([
    ['destructor-leaks', 'FAIL  addToRear: ~List() leaked a node'],
    ['destructor-reads-deleted', 'CRASH addToRear: ~List() crashed'],
    ['addToFront-no-tail', 'CRASH addToFront: getRear() crashed or failed an assert'],
    ['addItem-off-by-one', 'FAIL  addItem: getItem(1) gave 200, but should give 300'],
    ['addItem-size', 'FAIL  addItem: getSize() gave 2, but should give 3'],
    ['addItem-throws', 'FAIL  addItem: addItem(1, 100) threw'],
    ['getItem-long', 'FAIL  longList: getItem(32) gave'],
    ['findItem-last', 'FAIL  findItem: findItem(100) gave 2, but should give 0'],
    ['findItem-stuck', 'FAIL  findItem: findItem(100) never ends'],
    ['deleteFront-stale-tail', 'FAIL  deleteFront: deleteFront() left head or tail pointing to a deleted node'],
    ['deleteFront-always-true', 'FAIL  deleteFront: deleteFront() gave true, but should give false'],
    ['deleteRear-stale-next', "FAIL  deleteRear: deleteRear() left another node's next or prev pointing to"],
    ['deleteRear-stale-head', 'FAIL  deleteRear: deleteRear() left head or tail pointing to a deleted node'],
    ['front-stale-prev', "FAIL  deleteFront: deleteFront() left another node's next or prev pointing to"],
    ['middle-stale-prev', "FAIL  deleteItem: deleteItem(1) left another node's next or prev pointing to"],
    ['deleteRear-twice', 'FAIL  deleteRear: deleteRear() deleted the same node twice'],
    ['deleteItem-second', 'FAIL  deleteItem: getFront() gave 100, but should give 200'],
    ['deleteItem-stale-tail', 'FAIL  deleteItem: deleteItem(1) left head or tail pointing to a deleted node'],
    ['deleteItem-leaks', 'FAIL  deleteItem: deleteItem(0) leaked a node'],
    ['findItem-leaks', 'FAIL  findItem: findItem(100) leaked a node'],
    ['printItems-words', 'FAIL  printItems: printItems() gave "Head 100 Rear \\n"'],
    ['printItems-no-newline', 'FAIL  printItems: printItems() gave "Front 100 Rear", but'],
    ['deleteRear-after-addItem', 'FAIL  pairs: deleteRear() gave false, but should give true'],
    ['peek-bottom', 'FAIL  stack: peek() gave 200, but should give 300'],
    ['pop-bottom', 'FAIL  stack: peek() gave 400, but should give 300'],
    ['pop-asserts', 'CRASH popEmpty: pop() crashed'],
  ])('catches %s', (fault, verdict) => {
    const { status, stdout } = run(fault);
    expect(stdout.match(/^(FAIL|CRASH).*/m)?.[0]).toContain(verdict);
    expect(status).toBe(1);
  });

  test('a call that crashes is the last one printed', () => {
    expect(run('addToFront-no-tail').stdout).toMatch(/addToFront\(100\) .* getRear\(\)\s+==== Summary/);
  });

  test('runs one test by name', () => {
    expect(run('addItem-size', 'findItem').stdout).toMatch(/Summary ====\s+ok {4}findItem\s+1 of 1 passed/);
  });

  test('lists the tests when the name is unknown', () => {
    const { status, stderr } = run('', 'nonsense');
    expect([status, stderr]).toEqual([2, expect.stringContaining('deleteRear deleteItem')]);
  });
});
