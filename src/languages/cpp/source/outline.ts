// Matches the braces of a file. That works on code that does not compile, and tells where each function and class
// begins and ends. What they mean is for Clang to say.

/** What a pair of braces holds. Positions are offsets into the file. */
export interface Section {
  readonly kind: 'namespace' | 'class' | 'function' | 'other';
  readonly name: string;
  readonly parent: Section | undefined;
  /** The text in front of the `{`, and where that begins. */
  readonly header: string;
  readonly start: number;
  readonly open: number;
  /** Undefined if its `}` is missing. */
  close: number | undefined;
  /** What stands in `template <…>` in front of it. */
  readonly template: string | undefined;
}

export interface Outline {
  /** The text with spaces in place of comments, literals and directives, so that all else stays where it is. */
  readonly code: string;
  /** In the order in which they open. */
  readonly sections: readonly Section[];
  /** How many `}` close nothing. */
  readonly extraBraces: number;
}

const COMMENT_OR_LITERAL =
  /\/\/(?:.*\\\n)*.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\b\d\w*)'(?:\\.|[^'\\\n])*'/g;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/gm;
const ACCESS = /^(?:\s*(?:public|private|protected)\s*:)*\s*/;
const TEMPLATE = /^template\s*<((?:[^<>]|<[^<>]*>)*)>\s*/;
const OTHER = { kind: 'other', name: '' } as const;
const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (match) => (match.startsWith('/') ? blank(match) : match));
}

export function outlineOf(text: string): Outline {
  const code = text.replace(COMMENT_OR_LITERAL, blank).replace(DIRECTIVE, blank);
  const sections: Section[] = [];
  let current: Section | undefined;
  let [start, parentheses, extraBraces] = [0, 0, 0];
  for (const { 0: mark, index } of code.matchAll(/[{}();]/g)) {
    const isInBody = current?.kind === 'function' || current?.kind === 'other';
    if (mark === '{') {
      const from = start + (isInBody ? 0 : (ACCESS.exec(code.slice(start, index))?.[0].length ?? 0));
      const header = isInBody ? '' : code.slice(from, index).trimEnd();
      const template = TEMPLATE.exec(header)?.[1];
      current = {
        ...(isInBody || parentheses > 0 ? OTHER : classify(header)),
        parent: current,
        header,
        start: from,
        open: index,
        close: undefined,
        template,
      };
      sections.push(current);
      if (current.kind !== 'other') start = index + 1;
    } else if (mark === '}') {
      if (current) current.close = index;
      else extraBraces++;
      if (current?.kind !== 'other') start = index + 1;
      current = current?.parent;
    } else if (!isInBody && mark === ';') [start, parentheses] = [index + 1, 0];
    else if (!isInBody) parentheses += mark === '(' ? 1 : -1;
  }
  return { code, sections, extraBraces };
}

function classify(whole: string): Pick<Section, 'kind' | 'name'> {
  const header = whole.replace(TEMPLATE, '').replace(TEMPLATE, '');
  // In old C, the parameters' types come last, and end with a semicolon.
  if (header === '') return { kind: 'function', name: '' };
  const [, namespace] = /^(?:(?:inline\s+)?namespace\b\s*([\w:]*)|extern)$/.exec(header) ?? [null, null];
  if (namespace !== null) return { kind: 'namespace', name: namespace ?? '' };
  const [, name] =
    /^(?:typedef\s+)?(?:class|struct|union)\b\s*((?:::|[^(=:])*?)(?:\s+final)?\s*(?::(?!:)[^(=]*)?$/.exec(header) ?? [];
  if (name !== undefined) return { kind: 'class', name };
  const [, method] = /^[^=(]*?(operator\s*(?:\(\)|[^\s(]+)|~?\s*\w+)\s*\(/.exec(header) ?? [];
  // In `List() : head{nullptr} {`, the first brace is no body.
  const isInitializer = /\)\s*(noexcept\s*)?:(?!:)[\s\S]*[\w>]$/.test(header);
  return method && !isInitializer ? { kind: 'function', name: method.replace(/\s/g, '') } : OTHER;
}

/** The section and those around it, the innermost first. */
export function withParents(section: Section | undefined): Section[] {
  return section ? [section, ...withParents(section.parent)] : [];
}

export function lineAt({ code }: Outline, offset: number): number {
  return code.slice(0, offset).split('\n').length;
}

/** The function whose body has this line. */
export function functionAt(outline: Outline, line: number): Section | undefined {
  return outline.sections.find(
    ({ kind, open, close }) =>
      kind === 'function' && close !== undefined && lineAt(outline, open) <= line && line <= lineAt(outline, close),
  );
}

/**
 * The function or class that lacks a `}`, and the brace in it that most likely has no partner. From there on each `}`
 * closes the wrong section, which shows in its being indented less than the line of that section's `{`.
 */
export function findUnclosed({ code, sections }: Outline): { owner: Section; brace: Section } | undefined {
  const indentAt = (offset: number): number => {
    const line = code.slice(code.lastIndexOf('\n', offset - 1) + 1, offset + 1);
    return line.replaceAll('\t', '    ').search(/\S/);
  };
  const isSuspect = ({ open, close }: Section): boolean => close === undefined || indentAt(close) < indentAt(open);
  const chain: Section[] = [];
  for (let next = sections.find(({ close }) => close === undefined); next; ) {
    const parent: Section = next;
    chain.push(parent);
    next = sections.findLast((section) => section.parent === parent && isSuspect(section));
  }
  const [owner, brace] = [chain.findLast(({ kind }) => kind !== 'other') ?? chain[0], chain.at(-1)];
  return owner && brace && { owner, brace };
}
