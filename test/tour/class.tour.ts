import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { fileOf, test } from './support.ts';
import { STATUS } from './visitor.ts';

const stackWith = (next) =>
  Buffer.from(`export class Stack {
  head = null;
  push(item) { this.head = { item, next: this.head }; }
  pop() { const { item } = this.head; this.head = ${next}; return item; }
  isEmpty() { return this.head === null; }
}`);

test('a class, from a file', async ({ visitor, publish }) => {
  const zip = zipSync({ 'one_11_901_stack.ts': stackWith('this.head.next'), 'two_12_902_stack.ts': stackWith('null') });
  await visitor.open(await publish('a file', readFileSync('dist/index.html', 'utf8')));
  await visitor.showTab('My code');
  await visitor.pick('Open code', fileOf('submissions.zip', zip));
  await visitor.sees(STATUS, '2 students graded');
  await visitor.press('Change the score of two');
  await visitor.type('77');
  await visitor.press('Done');
  await visitor.reload();
  await visitor.sees('.students', '77');
  await visitor.press('two');
  await visitor.sees('.finding', 'stack.ts');
});
