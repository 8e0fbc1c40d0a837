import type { Place } from '../contract/report.ts';

/** A spot in a function at which the program reports to the tests. */
export interface Site extends Place {
  /** From 1, or 0 for the function as a whole. */
  readonly column: number;
  /** The function's name without its class, as in `push` or `~List`. */
  readonly routine: string;
  /** How many parameters the function has, which tells `state()` from `state(s)`. */
  readonly arity: number;
  /** The local pointer that is given a value here. The compiler adds a number to a name that is used twice. */
  readonly variable?: string;
}

/** The debugging records at the end of IR, which say where each instruction came from. */
export class DebugRecords {
  private readonly records = new Map<string, string>();

  constructor(ir: string) {
    for (const [, id = '', text = ''] of ir.matchAll(/^(!\d+) = (.*)$/gm)) this.records.set(id, text);
  }

  /** Undefined for a line of IR that has no record. */
  locate(instruction: string): (Place & { column: number; name: string }) | undefined {
    // A loop's record begins with its own id, and then the loop's first line.
    const loop = this.follow(instruction, /!llvm\.loop (!\d+)/);
    const record = this.follow(loop, /!\{!\d+, (!\d+)/) || this.follow(instruction, /!dbg (!\d+)/);
    const scope = record.includes('!DILocation') ? this.follow(record, /scope: (!\d+)/) : record;
    const file = /filename: "(?:\.?\/)?([^"]*)"/.exec(this.follow(scope, /file: (!\d+)/))?.[1];
    if (file === undefined) return undefined;
    const number = (pattern: RegExp): number => Number(pattern.exec(record)?.[1] ?? 0);
    const name = unescaped(/\(name: "([^"]*)"/.exec(scope)?.[1] ?? '');
    return { file: unescaped(file), line: number(/\bline: (\d+)/), column: number(/column: (\d+)/), name };
  }

  private follow(text: string, reference: RegExp): string {
    return this.records.get(reference.exec(text)?.[1] ?? '') ?? '';
  }
}

/** IR writes each byte outside ASCII as in `\C3`. */
function unescaped(text: string): string {
  return text.replace(/(\\[0-9A-F]{2})+/g, (bytes) => {
    return new TextDecoder().decode(Uint8Array.from(bytes.split('\\').slice(1), (hex) => Number.parseInt(hex, 16)));
  });
}
