import { cppLanguage } from '../../../src/languages/cpp/index.ts';
import type { Compiler } from '../../../src/languages/cpp/toolchain/compiler.ts';
import type { Language } from '../../../src/languages/program.ts';

/** The value of the variable that chooses the mutant, until it is patched in the built program. */
const MARK = 0x5eedf00d;
const SWITCH = `inline volatile int mutant = ${MARK};`;

/** Each gives other expressions for one that it matches. */
const SWAPS: [RegExp, string[]][] = [
  [/ <= /, [' < ', ' == ']],
  [/ >= /, [' > ', ' == ']],
  [/ < /, [' <= ']],
  [/ > (\d)/, [' >= $1', ' > 1 + $1']],
  [/ - 1/, ['', ' + 1']],
  [/ \+ 1/, ['', ' + 2']],
  [/.* (&&|\|\|) /, ['']],
  [/ (&&|\|\|) .*/, ['']],
];

/**
 * One file that holds every change of one line, each behind a test of a variable, so that one build does for all.
 * A statement is left out, a condition is fixed or has an operator changed, or a result is flipped.
 */
export function mutate(text: string): { text: string; names: string[] } {
  const names: string[] = [];
  const is = (name: string) => `mutant == ${names.push(name) - 1}`;
  const swapsOf = (code: string) =>
    SWAPS.flatMap(([from, all]) => (from.test(code) ? all.map((to) => code.replace(from, to)) : []));
  const either = (code: string, others: string[]) =>
    `${others.map((other) => `${is(`${code} → ${other}`)} ? (${other}) : `).join('')}(${code})`;

  const lines = text.split('\n').map((line) => {
    const [, opening, condition] = /^( +(?:\} else )?(?:if|while) \()(.*)\) \{$/.exec(line) ?? [];
    if (condition) return `${opening}${either(condition, ['true', 'false', ...swapsOf(condition)])}) {`;
    const [, result] = /^ +return (true|false|at|-1);$/.exec(line) ?? [];
    if (result) return `return ${either(result, [/true|false/.test(result) ? `!${result}` : `${result} + 1`])};`;
    const isStatement =
      /^ +(delete |return;|std::cout|[-+*]*[a-z][\w.>-]*(\(| [-+]?= |\+\+|--|;)).*;?$/.test(line) && line.endsWith(';');
    if (!isStatement || line.includes('assert')) return line;
    const code = line.trim();
    const others = code.startsWith('consider') ? swapsOf(code) : [];
    return `if (${is(`${code} is left out`)}) {} ${others.map((other) => `else if (${is(`${code} → ${other}`)}) ${other} `).join('')}else ${code}`;
  });
  return { text: withSwitch(lines.join('\n')), names };
}

/** Text for a hand-written mutant: `wrong` when the variable is `number`, and else `right`. */
export const planted = (number: number, wrong: string, right: string): string =>
  `if (mutant == ${number}) { ${wrong} } else { ${right} }`;

/** Declares the variable on the first empty line, so that no line moves. */
export const withSwitch = (text: string): string => text.replace('\n\n', `\n${SWITCH}\n`);

/** C++ with a compiler that does each job once, and sets the variable in what it links. */
export function switchable(compiler: Compiler): (mutant: number) => Language {
  const done = new Map<string, unknown>();
  const once = <T>(key: unknown, job: () => T): T => {
    const name = JSON.stringify(key);
    if (!done.has(name)) done.set(name, job());
    return done.get(name) as T;
  };
  return (mutant) =>
    cppLanguage({
      translate: (...job) => once(job, () => compiler.translate(...job)),
      assemble: (...job) => once(job, () => compiler.assemble(...job)),
      async link(objects, exports) {
        const linked = await once(
          objects.map((object) => Buffer.from(object).toString('base64')),
          () => compiler.link(objects, exports),
        );
        const stdout = Buffer.from(linked.stdout);
        const at = stdout.lastIndexOf(Buffer.from(Int32Array.of(MARK).buffer));
        if (at >= 0) stdout.writeInt32LE(mutant, at);
        return { ...linked, stdout };
      },
    } as Compiler);
}
