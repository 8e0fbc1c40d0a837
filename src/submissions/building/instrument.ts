import { DebugRecords, type Site } from './sites.ts';

/** What the program calls as it runs. `running/sandbox.ts` answers. */
const HOOKS = `
declare void @nemo_enter(i32, ptr, i32, i32)
declare void @nemo_leave()
declare void @nemo_reach(i32)
declare void @nemo_loop(i32)
declare void @nemo_use(i32, ptr)
declare void @nemo_write(i32, ptr)
declare void @nemo_point(i32, ptr)
declare void @nemo_unset(ptr, i32)
declare void @nemo_noReturn(i32)`;

/** What a function that is no method reports as its object. */
export const NO_OBJECT = -1;
/** The site of every loop outside the watched files. */
export const NO_SITE = -1;

const pattern = (source: string): RegExp => new RegExp(source.replaceAll('NAME', '%(?:[-\\w.$]+|"[^"]*")'));
/** The compiler's own variables have a dot in their names, but for these two. */
const OWN_VARIABLE = /\.|^%(retval|vla\d*)$/;
const VARIABLE = pattern('^  (NAME) = alloca (.+?), align');
const MEMBER = pattern('^  (NAME) = getelementptr inbounds nuw NAME, ptr (NAME), i32 0, i32 \\d');
const LOAD = pattern('^  NAME = load .*, ptr (NAME), align');
const STORE = pattern('^  store .*, ptr (NAME), align');
const COPY = pattern('@llvm\\.mem(?:cpy|move)\\S*\\(ptr [^%@]*(NAME|@\\S+), ptr [^%@]*(NAME|@)');
const MAY_FAIL = pattern('^  (NAME = )?(call (?!.*@(llvm\\.|nemo_loop))|[su]div |[su]rem )');

const call = (hook: string, ...args: string[]): string => `  call void @nemo_${hook}(${args.join(', ')})`;

/**
 * Makes a program report what it does, by adding calls to its IR. Every loop reports each turn, so that steps can be
 * counted. The functions of watched files also report their calls and each use of a pointer, as a number in `sites`.
 */
export function instrument(ir: string, isWatched: (file: string) => boolean, sites: Site[]): string {
  const records = new DebugRecords(ir);
  const code = ir.replace(/^!.*\n/gm, '').replace(/^define .*\{\n(?:(?!\}).*\n)*/gm, (text) => {
    const [head = '', ...body] = text.split('\n');
    const start = records.locate(head);
    const lines =
      start && isWatched(start.file)
        ? new WatchedFunction(head, records, sites).rewrite(body)
        : withLoops(body, () => NO_SITE);
    // The sites have taken the place of the debugging records.
    return [head, ...lines].join('\n').replace(/,? ![\w.]+ !\d+/g, '');
  });
  return code.replace(/^declare !dbg !\d+/gm, 'declare') + HOOKS;
}

/** A jump to a label that is above it is a turn of a loop. */
function withLoops(body: readonly string[], siteOf: (line: string) => number): string[] {
  const above = new Set<string | undefined>();
  return body.flatMap((line) => {
    if (!line.startsWith(' ')) above.add(line.slice(0, line.indexOf(':')));
    const isJump = line.startsWith('  br ') || line.startsWith('  indirectbr ');
    const goesBack = isJump && [...line.matchAll(/label %([^\s,\]]+)/g)].some(([, label]) => above.has(label));
    return goesBack ? [call('loop', `i32 ${siteOf(line)}`), line] : line;
  });
}

class WatchedFunction {
  private readonly lines: string[] = [];
  private readonly isMethod: boolean;
  /** Without `this`. */
  private readonly parameters: { type?: string; name?: string }[];
  private readonly start: Site;
  /** The site of the function as a whole. */
  private readonly whole: number;
  /** Addresses that need no check: those of local variables, and of members, which are checked as they are found. */
  private readonly locals = new Set<string>();
  private readonly members = new Set<string>();
  /** The student's own local variables that are pointers. */
  private readonly pointers = new Set<string>();

  constructor(
    private readonly head: string,
    private readonly records: DebugRecords,
    private readonly sites: Site[],
  ) {
    const withoutAttributes = head.replace(/ (\w+)\((?:"[^"]*"|[^()])*\)/g, ' $1');
    const declared = (/\((.*)\)/.exec(withoutAttributes)?.[1] ?? '').split(', ').map((one) => one.split(' '));
    // A large result is written through a parameter that the C++ does not have.
    const own = declared.filter((words) => words.length > 1 && !words.includes('sret'));
    this.parameters = own.map((words) => ({ type: words[0], name: words.at(-1) }));
    this.isMethod = this.parameters[0]?.name === '%this';
    if (this.isMethod) this.parameters.shift();
    const { file = '', line = 0, name: routine = '' } = records.locate(head) ?? {};
    this.start = { file, line, column: 0, routine, arity: this.parameters.length };
    this.whole = sites.push(this.start) - 1;
  }

  rewrite([label = '', ...body]: readonly string[]): string[] {
    const self = this.isMethod ? '%this' : `inttoptr (i32 ${NO_OBJECT} to ptr)`;
    this.lines.push(label);
    this.lines.push(call('enter', `i32 ${this.whole}`, `ptr ${self}`, this.argument(0), this.argument(1)));
    for (const [i, line] of withLoops(body, (jump) => this.siteOf(jump)).entries()) {
      const hasReturned = i > 0 && this.lines.at(-1)?.startsWith('  ret ');
      if (!hasReturned || !line.startsWith('  unreachable')) this.add(line);
    }
    return this.lines;
  }

  private argument(index: number): string {
    const { type, name } = this.parameters[index] ?? {};
    if (type !== 'ptr') return `i32 ${type === 'i32' ? name : 0}`;
    this.lines.push(`  %nemo.${index} = ptrtoint ptr ${name} to i32`);
    return `i32 %nemo.${index}`;
  }

  private add(line: string): void {
    const { lines, locals, members } = this;
    const [, variable, type] = VARIABLE.exec(line) ?? [];
    const [, member, object = ''] = MEMBER.exec(line) ?? [];
    if (variable) {
      const bytes = `i32 ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;
      const isStudents = !OWN_VARIABLE.test(variable);
      lines.push(line, ...(isStudents ? [call('unset', `ptr ${variable}`, bytes)] : []));
      locals.add(variable);
      if (isStudents && type === 'ptr') this.pointers.add(variable);
    } else if (member) {
      lines.push(line);
      if (locals.has(object)) locals.add(member);
      this.check('use', line, member);
      members.add(member);
    } else if (line.startsWith('  call void @llvm.trap()')) {
      // Clang traps where a function ends without its return. Other compilers go on, and often nothing uses the result.
      const result = /(\S+) @/.exec(this.head)?.[1];
      const leave = result === 'void' ? '  ret void' : `  ret ${result} zeroinitializer`;
      lines.push(call('noReturn', `i32 ${this.whole}`), call('leave'), leave);
    } else {
      const [, to, from] = COPY.exec(line) ?? [];
      this.check('use', line, from ?? LOAD.exec(line)?.[1]);
      const stored = STORE.exec(line)?.[1];
      this.check('write', line, to ?? stored);
      if (stored && this.pointers.has(stored))
        lines.push(call('point', `i32 ${this.siteOf(line, stored.slice(1))}`, `ptr ${stored}`));
      // A function has one `ret`, so only the store of its result tells which `return` ran.
      if (MAY_FAIL.test(line) || stored === '%retval') lines.push(call('reach', `i32 ${this.siteOf(line)}`));
      if (line.startsWith('  ret ')) lines.push(call('leave'));
      lines.push(line);
    }
  }

  private check(hook: 'use' | 'write', line: string, pointer: string | undefined): void {
    if (!pointer?.startsWith('%') || this.locals.has(pointer) || (hook === 'use' && this.members.has(pointer))) return;
    this.lines.push(call(hook, `i32 ${this.siteOf(line)}`, `ptr ${pointer}`));
  }

  private siteOf(instruction: string, variable?: string): number {
    const { file, line = 0, column = 0 } = this.records.locate(instruction) ?? {};
    return file && line > 0 ? this.sites.push({ ...this.start, file, line, column, variable }) - 1 : this.whole;
  }
}
