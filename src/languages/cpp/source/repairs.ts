// No one setting takes all that g++, Xcode and Visual Studio take. So an error that one of them would not give leads to
// a small change, and to another try.
import type { Dialect } from '../toolchain/compiler.ts';
import UNDECLARED from '../toolchain/undeclared.h?raw';
import type { Diagnostic } from './diagnostics.ts';
import { functionAt, type Section, withParents } from './outline.ts';
import type { Sources } from './sources.ts';

/** Whether it changed anything. `name` is what the error's pattern captured. */
type Repair = (sources: Sources, diagnostic: Diagnostic, name: string) => boolean;

/** g++ takes `file.tellp() - sizeof(record)`, which by the standard is ambiguous. */
const POSITION_ARITHMETIC = ['+', '-']
  .map(
    (sign) =>
      `template <std::integral N> std::streampos operator${sign}(std::streampos at, N n) { return at ${sign}= n; }`,
  )
  .join(' ');

const REPAIRS: readonly (readonly [RegExp, Repair])[] = [
  [/^reference to '(\w+)' is ambiguous/, preferStudentsName],
  [/^(?:call to undeclared (?:library )?function|use of undeclared identifier) '(\w+)'/, declareMissing],
  [/^call to undeclared/, (sources) => turnOn(sources, 'allowsUndeclared')],
  [/^conflicting types for '(\w+)'/, declareEarlier],
  [
    /^(?:unknown type name|use of undeclared identifier) '(?:bool|true|false|nullptr|constexpr)'/,
    (sources) => turnOn(sources, 'isC23'),
  ],
  [
    /'main'|type specifier is required/,
    (sources, at) => replaceOnLine(sources, at, /(?<=^\s*)main(?=\s*\()/g, 'int main'),
  ],
  [/operator '[-+]' is ambiguous .*(pos_type|streampos|fpos)/, (sources) => sources.addToPreamble(POSITION_ARITHMETIC)],
  [/^'main' must return 'int'/, (sources, at) => replaceOnLine(sources, at, /\bvoid(?=\s+main\b)/g, 'int')],
  [
    /^no matching .* to '(?:std::)?exception'/,
    (sources, at) => replaceOnLine(sources, at, /\bexception(?=\s*\()/g, 'runtime_error'),
  ],
  [
    /undeclared identifier|missing 'typename'|unknown type name|no template named|explicit qualification|neither visible/,
    parseTemplatesLate,
  ],
];

/** Makes every repair that these errors call for. False if there is none. */
export function repair(sources: Sources, diagnostics: readonly Diagnostic[]): boolean {
  const results = diagnostics.flatMap((diagnostic) =>
    REPAIRS.map(([pattern, make]) => {
      const match = pattern.exec(diagnostic.message);
      return match !== null && make(sources, diagnostic, match[1] ?? '');
    }),
  );
  return results.includes(true);
}

/** The prelude has names such as `count` and `stack`, which the student's own includes may not have brought in. */
function preferStudentsName(sources: Sources, diagnostic: Diagnostic, name: string): boolean {
  if (!diagnostic.notes.some((note) => note.includes("'std::"))) return false;
  const outlines = sources.files.flatMap((file) => sources.outline(file.name) ?? []);
  const isClass = outlines.some(({ sections }) => sections.some((one) => one.kind === 'class' && one.name === name));
  if (!isClass)
    return replaceOnLine(sources, diagnostic, new RegExp(`(?<![\\w.$]|->|::)${name}\\b`, 'g'), ` ::${name}`);
  // In `Node stack::top()` there is no room for a `::`, so a class gets another name.
  return sources.addToPreamble(`#define ${name} ${name}$`);
}

/** Older C compilers let a function be called above its definition, whatever it returns. */
function declareEarlier(sources: Sources, { places: [place], notes }: Diagnostic, name: string): boolean {
  const functions = sources.outline(place?.file)?.sections.filter(({ kind }) => kind === 'function') ?? [];
  const callee = functions.find((section) => section.name === name);
  const caller = functions.find(({ open, close }) =>
    new RegExp(`\\b${name}\\s*\\(`).test(sources.outline(place?.file)?.code.slice(open, close) ?? ''),
  );
  if (!place || !callee || !caller || !notes.some((note) => note.includes('implicit declaration'))) return false;
  return sources.edit(place.file, {
    from: caller.start,
    to: caller.start,
    text: `${callee.header.replaceAll('\n', ' ')}; `,
  });
}

/** A function that is called without a declaration may be another compiler's or, in C, in another of the student's files. */
function declareMissing(sources: Sources, { places: [place], message }: Diagnostic, name: string): boolean {
  const isIn = (file: string): Section | undefined =>
    sources.outline(file)?.sections.find((one) => one.kind === 'function' && one.name === name && !one.parent);
  const own = sources.files.map((file) => isIn(file.name)).find(Boolean);
  const isElsewhere = message.startsWith('call') && !isIn(place?.file ?? '');
  const line = own
    ? isElsewhere && /^(void|double|long long)\s+(?=\w+\s*\()/.exec(own.header)?.[0].concat(`${name}();`)
    : UNDECLARED.split('\n').find((one) => /^\w[^(]*?(\w+)\(/.exec(one)?.[1] === name);
  return line ? sources.addToPreamble(line) : false;
}

function turnOn({ dialect }: Sources, setting: keyof Dialect): boolean {
  const isNew = !dialect[setting];
  dialect[setting] = true;
  return isNew;
}

function replaceOnLine(sources: Sources, { places: [place] }: Diagnostic, pattern: RegExp, text: string): boolean {
  const lines = sources.outline(place?.file)?.code.split('\n');
  if (!place || !lines) return false;
  const start = lines.slice(0, place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const matches = [...(lines[place.line - 1] ?? '').matchAll(pattern)];
  const edits = matches.map(({ 0: found, index }) => ({ from: start + index, to: start + index + found.length, text }));
  return edits.map((edit) => sources.edit(place.file, edit)).includes(true);
}

/** Visual Studio looks up the names in a template only when it is used. */
function parseTemplatesLate(sources: Sources, { places: [place] }: Diagnostic): boolean {
  const outline = sources.outline(place?.file);
  const isInTemplate =
    place && outline && withParents(functionAt(outline, place.line)).some(({ template }) => template);
  return Boolean(isInTemplate) && turnOn(sources, 'parsesTemplatesLate');
}
