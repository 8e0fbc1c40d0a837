import { describe, expect, test } from 'vitest';
import { loadCompiler } from '../../../src/cli/compiler.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import { cppLanguage } from '../../../src/languages/cpp/index.ts';
import { COMPILING } from '../../support/nemo.ts';
import { solvedStarter } from './solved.ts';

const language = cppLanguage(await loadCompiler());
const listWith = (bodies = {}) => solvedStarter(bodies)['list.h'];

async function check(text) {
  const { report } = await testSubmission([{ name: 'list.h', text }], { rules: DEFAULT_RULES, language });
  const idsOf = (passes) => report.tests.filter(({ failures }) => !failures.length === passes).map(({ id }) => id);
  const [first] = report.failures;
  return { first, line: text.split('\n')[first?.place?.line - 1], passed: idsOf(true), failed: idsOf(false) };
}

describe('the starter’s list', COMPILING, () => {
  test('turns green method by method, and the advice follows the file', async () => {
    const later =
      'isEmpty getFront getRear getItem findItem deleteFront deleteRear ~List addItem deleteItem printItems';
    const toDo = later.split(' ').map((name) => [`List::${name}`, `assert(!"To do: write List::${name}"); throw 0;`]);
    const { first, passed } = await check(
      listWith({
        ...Object.fromEntries(toDo),
        'List::addToRear': 'tail = (tail ? tail->next : head) = new Node(item, nullptr); size++;',
        'List::addToFront': 'head = new Node(item, head); if (size++ == 0) tail = head;',
      }),
    );
    expect(passed).toEqual(expect.arrayContaining(['add-front', 'add-rear', 'size']));
    expect(first.message).toContain('To do: write List::isEmpty');
  });

  test('loses one test to an error in its printing, which never names our item', async () => {
    const { first, failed } = await check(listWith({ 'List::printItems': 'std::cout << head->item.name;' }));
    expect(failed).toEqual(['print']);
    expect(first.message).not.toMatch(/\bItem\b/);
  });

  test.each([
    ['delete[] on new', (text) => text.replace('delete doomed', 'delete[] doomed'), 'delete[]'],
    [
      'nodes from malloc',
      (text) =>
        text
          .replace(
            '*link = new Node(item, *link);',
            'Node* n = (Node*)malloc(sizeof(Node)); n->item = item; n->next = *link; *link = n;',
          )
          .replace('delete doomed', 'free(doomed)'),
      'malloc',
    ],
    ['nonsense that nothing calls', (text) => text.replace('private:', 'void sort() { int 1 +; }\nprivate:'), 'sort'],
    [
      'a template that needs itself without end',
      (text) => text.replace('return size;', 'List<Type*> other; return other.getSize();'),
      'other',
    ],
  ])('fails with %s, on that line', async (_, change, words) => {
    expect((await check(change(listWith()))).line).toContain(words);
  });
});
