import { type Program as Ast, parse } from 'acorn';
import { transform } from 'sucrase';
import type { CompileError } from '../../program.ts';
import type { SourceFile } from '../../source.ts';

/** A file without its types, whose lines are still the student's. */
export interface Script {
  readonly file: SourceFile;
  readonly code: string;
  readonly ast: Ast;
}

/** As sucrase and acorn throw it. */
type ParseError = Error & { readonly pos?: number; readonly loc?: { readonly line: number; readonly column: number } };

const OPTIONS = {
  ecmaVersion: 2025,
  locations: true,
  preserveParens: true,
  allowAwaitOutsideFunction: true,
} as const;
const REFUSED = [
  // Sucrase would drop it without a word.
  [/^[ \t]*(export\s+)?namespace\s+[\w.]+\s*\{/m, 'A namespace cannot be used here. Put its code in a separate file.'],
  [/\$nemo_/, 'A name cannot begin with $nemo_ here.'],
] as const;

export const isTypeScript = (name: string): boolean => /\.[cm]?ts$/i.test(name);

export function parseScript(file: SourceFile): Script | CompileError {
  const { name } = file;
  // These two end a line for a parser, and not in an editor.
  let code = file.text.replace(/^#!.*/, '').replace(/[\u2028\u2029]/g, ' ');
  for (const [pattern, message] of REFUSED) {
    const at = code.search(pattern);
    if (at >= 0) return { message, place: { file: name, line: code.slice(0, at).split('\n').length } };
  }
  try {
    if (isTypeScript(name)) code = transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
    return { file, code, ast: parseEitherKind(code) };
  } catch (error) {
    return describe(error as ParseError, name, code);
  }
}

/** A CommonJS file is a script. If it is neither that nor a module, the reading that got further has the real error. */
function parseEitherKind(code: string): Ast {
  try {
    return parse(code, { ...OPTIONS, sourceType: 'script', allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(code, { ...OPTIONS, sourceType: 'module' });
    } catch (asModule) {
      throw /sourceType|outside a module/.test((asScript as Error).message) ? asModule : asScript;
    }
  }
}

function describe({ message, pos = 0, loc }: ParseError, file: string, code: string): CompileError {
  const token = /^\s*([\w$#]+|\S)/.exec(code.slice(pos))?.[1];
  const line = Math.min(loc?.line ?? 1, code.trimEnd().split('\n').length);
  if (loc && token === undefined)
    return { message: 'The file ends too soon.', place: { file, line }, hint: 'A closing } or ) may be missing.' };
  const plain = message.replace(/ \(\d+:\d+\)$/, '').replace(/^Unexpected token/, `Unexpected "${token}"`);
  const hint = !isTypeScript(file) && token === ':' ? 'If this is a type, the file’s name must end in .ts.' : undefined;
  return { message: `${plain}.`, place: { file, line }, hint };
}
