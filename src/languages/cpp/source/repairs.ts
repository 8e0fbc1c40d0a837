// No one setting takes all that g++, Xcode and Visual Studio take. So an error that one of them would not give leads to
// a small change, and to another try.
import type { Diagnostic } from './diagnostics.ts';
import { functionAt, withParents } from './outline.ts';
import type { Sources } from './sources.ts';

/** Whether it changed anything. `name` is what the error's pattern captured. */
type Repair = (sources: Sources, diagnostic: Diagnostic, name: string) => boolean;

const REPAIRS: readonly (readonly [RegExp, Repair])[] = [
  [/^reference to '(\w+)' is ambiguous/, preferStudentsName],
  [/^conflicting types for '(\w+)'/, declareEarlier],
  [/^(?:unknown type name|use of undeclared identifier) '(?:bool|true|false|nullptr|constexpr)'/, useC23],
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
  return sources.macros.size < sources.macros.add(`#define ${name} ${name}$`).size;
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

function useC23({ dialect }: Sources): boolean {
  const isNew = !dialect.isC23;
  dialect.isC23 = true;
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
  if (!isInTemplate || sources.dialect.parsesTemplatesLate) return false;
  sources.dialect.parsesTemplatesLate = true;
  return true;
}
