// Adds calls of hooks to a script. No edit moves a line.
import type * as Ast from 'acorn';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import type { Place } from '../../source.ts';
import { UNKNOWN } from '../../types.ts';
import type { Script } from './parse.ts';
import { childrenOf, declaredBy, hoistedFrom, lineOf, maySkip, nameOf, namesIn, targetsOf } from './syntax.ts';
import { type Access, type JsClass, type JsFunction, newClass, type Site, type Tables, TOP_LEVEL } from './tables.ts';

type Node = Ast.AnyNode;
type Loop = Extract<Node, { type: `${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement` }>;

/** The function whose code is being rewritten. */
interface Context {
  readonly info: JsFunction;
  /** Whether it can stop at an `await` or a `yield`, and go on later. */
  readonly isResumable: boolean;
  locals: readonly string[];
  site: Site;
}

const RESUME = '$nemo_resume($nemo_token)';
const SUSPEND = '$nemo_suspend($nemo_token)';

/** A closure over these variables. It is never called: we read what it holds. */
const closureOver = (names: Iterable<string>): string => `()=>[${[...new Set(names)].join()}]`;

const countStep = ({ id }: Site): string => `if(--$nemo_fuel<0)$nemo_turn(${id});`;

const awaits = (node: Node): boolean =>
  node.type === 'AwaitExpression' ||
  (node.type === 'ForOfStatement' && node.await) ||
  (!node.type.includes('Function') && childrenOf(node).some(awaits));

/**
 * The script as a function, to be called as a CommonJS module is.
 * @param isTraced whether calls and lines are followed. If not, it only counts steps. The tables are the same either way.
 */
export function instrument(script: Script, tables: Tables, isTraced: boolean): string {
  return new Instrumenter(script, tables, isTraced).run();
}

class Instrumenter {
  private readonly output: MagicString;
  /** In the order of the text. A site's hook can be written only once its statement has been read. */
  private readonly insertions: (readonly [number, string | (() => string)])[] = [];
  private readonly targets = new Map<Node, Access['use']>();
  /** The functions that reject a promise. Each `new Promise` adds the name of its second parameter. */
  private readonly rejectNames = new Set(['Promise.reject']);
  private readonly globals: readonly string[];
  private readonly lines: readonly string[];
  private context!: Context;
  private parent: JsFunction | JsClass | undefined;

  constructor(
    private readonly script: Script,
    private readonly tables: Tables,
    private readonly isTraced: boolean,
  ) {
    this.output = new MagicString(script.code);
    this.globals = [...declaredBy(script.ast.body), ...hoistedFrom(script.ast)];
    this.lines = script.file.text.split('\n');
  }

  run(): string {
    const { ast } = this.script;
    const isAsync = awaits(ast);
    const [opening, closing] = this.begin(ast, { name: TOP_LEVEL, isAsync }, [], []);
    this.visitStatements(ast.body);
    for (const [at, text] of this.insertions) this.output.appendLeft(at, typeof text === 'string' ? text : text());
    let code = this.output.toString();
    const isModule = ast.sourceType === 'module';
    if (isModule || code.includes('import('))
      code = transform(code, { transforms: ['imports'], disableESTransforms: true }).code;
    const isStrict = isModule || ast.body.some((node) => 'directive' in node && node.directive === 'use strict');
    const heading = `${isAsync ? 'async ' : ''}function(exports,require,module,__filename,__dirname)`;
    return `${heading}{${isStrict ? '"use strict";' : ''}${opening}$nemo_globals(${this.context.info.site.id},${closureOver(this.globals)});${code}\n${closing}}`;
  }

  private insert(at: number, text: string | (() => string)): void {
    this.insertions.push([at, text]);
  }

  private wrap(node: Node, before: string | (() => string), after: string, visit = () => this.visit(node)): void {
    this.insert(node.start, before);
    visit();
    this.insert(node.end, after);
  }

  /** Makes a call with the node's value, which stays its value. */
  private tap(node: Node, call: (value: string) => string, visit?: () => void): void {
    if (!this.isTraced) this.wrap(node, '', '', visit);
    else if (node.type === 'Identifier' || node.type === 'ThisExpression')
      this.wrap(node, `(${call(this.textOf(node))},`, ')');
    else this.wrap(node, '($nemo_value=(', `),${call('$nemo_value')},$nemo_value)`, visit);
  }

  private textOf({ start, end }: Node): string {
    return this.script.code.slice(start, end);
  }

  private placeOf(node: Node): Place {
    return { file: this.script.file.name, line: lineOf(node) };
  }

  /** Makes a new function the context, and gives the code that goes around its body. */
  private begin(node: Node, facts: Partial<JsFunction>, parameters: string[], locals: string[]): [string, string] {
    const { tables, parent } = this;
    const site = tables.addSite(this.placeOf(node), parameters);
    const outer = this.context as Context | undefined;
    const info: JsFunction = {
      ...{ name: 'anonymous', kind: 'function', owner: undefined, parameters: [], result: UNKNOWN },
      ...{ parameterNames: [], references: [] },
      ...{ isPublic: true, hasBody: true, isArrow: false, isAsync: false, place: site.place, site, parent },
      outerNames: new Set([...(outer?.info.outerNames ?? []), ...(outer?.locals ?? [])]),
      ...facts,
    };
    const id = tables.definitions.push(info) - 1;
    const isResumable = info.isAsync || ('generator' in node && node.generator);
    this.context = { info, isResumable, locals: [...parameters, ...locals], site };
    const [token, resume] = isResumable ? [',$nemo_token', `${RESUME};`] : ['', ''];
    if (!this.isTraced) return [`var $nemo_result${token};${countStep(site)}`, `;/*${id}*/`];
    // A result that is still the hook itself means that no `return` was reached.
    const variables = `var $nemo_result=$nemo_leave,$nemo_scope=$nemo_calls&&(${closureOver(parameters)})${token && `${token}={}`};`;
    return [
      `${variables}$nemo_enter(${id},$nemo_scope${token});try{`,
      `}catch($nemo_error){${resume}$nemo_unwind($nemo_error);throw $nemo_error}finally{${resume}$nemo_leave($nemo_result)}/*${id}*/`,
    ];
  }

  /** Begins a site, and gives the expression that says so. */
  private step(node: Node): () => string {
    const { context } = this;
    const site = this.tables.addSite(this.placeOf(node), context.locals);
    context.site = site;
    return () => {
      if (!this.isTraced) return '0';
      const scope = closureOver([...site.locals, ...site.assigned, ...site.used]);
      return `${context.isResumable ? `${RESUME},` : ''}$nemo_lines?$nemo_step(${site.id},$nemo_scope=${scope}):$nemo_site=${site.id}`;
    };
  }

  private stepIn(expression: Node): void {
    const step = this.step(expression);
    this.wrap(expression, () => `(${step()},`, ')');
  }

  private scoped(names: readonly string[], visit: () => void): void {
    const { context } = this;
    const { locals } = context;
    context.locals = [...locals.filter((name) => !names.includes(name)), ...names];
    visit();
    context.locals = locals;
  }

  private visitStatements(statements: readonly Node[]): void {
    for (const node of statements) {
      const inner = ('declaration' in node && node.declaration) || node;
      const isSilent = /^(Function|Import|Export|Empty|Block|Try|While|DoWhile)(Named|All)?(Decl|Stat)/.test(
        inner.type,
      );
      const step = isSilent || 'directive' in node ? undefined : this.step(node);
      if (step) this.insert(node.start, () => `;${step()};`);
      this.visit(node);
    }
  }

  /** The body of an `if` or a loop. */
  private visitBody(node: Node, before: string | (() => string) = '', after = ''): void {
    this.insert(node.start, '{');
    this.wrap(node, before, `${after}}`, () => this.visitStatements([node]));
  }

  private assign(pattern: Node): void {
    for (const target of targetsOf(pattern)) this.targets.set(target, 'write');
  }

  /** @param name what a function or class is called if it has no name of its own */
  private visit(node: Node | null | undefined, name?: string): void {
    const { context } = this;
    if (!node) return;
    switch (node.type) {
      case 'Identifier': {
        const isOuter = context.info.outerNames.has(node.name) || this.globals.includes(node.name);
        if (this.targets.get(node) === 'write') context.site.assigned.add(node.name);
        else if (isOuter && !context.locals.includes(node.name)) context.site.used.add(node.name);
        break;
      }
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        this.visitFunction(node, { name: nameOf(node.id) ?? name ?? 'anonymous' });
        break;
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.visitClass(node, nameOf(node.id) ?? name ?? 'anonymous');
        break;
      case 'BlockStatement':
      case 'StaticBlock':
        this.scoped(declaredBy(node.body), () => this.visitStatements(node.body));
        break;
      case 'SwitchStatement':
        this.visit(node.discriminant);
        this.scoped(declaredBy(node.cases.flatMap(({ consequent }) => consequent)), () => {
          for (const { test, consequent } of node.cases) {
            this.visit(test);
            this.visitStatements(consequent);
          }
        });
        break;
      case 'IfStatement':
        this.visit(node.test);
        for (const body of [node.consequent, node.alternate]) if (body) this.visitBody(body);
        break;
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        this.visitLoop(node);
        break;
      case 'CatchClause':
        // The student's clause may have no name for the whole exception, so ours comes first and throws it on.
        this.wrap(node, 'catch($nemo_error){$nemo_catch($nemo_error);try{throw $nemo_error}', '}', () =>
          this.scoped(namesIn(node.param), () => this.visit(node.body)),
        );
        break;
      case 'ReturnStatement':
        if (node.argument) this.wrap(node.argument, ' $nemo_result=(', ')');
        break;
      case 'ThrowStatement':
        this.tap(node.argument, (value) => `$nemo_throw(${value})`);
        break;
      case 'AwaitExpression':
      case 'YieldExpression':
        if (node.argument) this.tap(node.argument, () => SUSPEND);
        else this.insert(node.end, `(${SUSPEND})`);
        break;
      case 'MemberExpression':
        this.touch(node.object, nameOf(node), this.targets.get(node) ?? 'read');
        if (node.computed) this.visit(node.property);
        break;
      case 'NewExpression': {
        const [executor] = this.textOf(node.callee) === 'Promise' ? node.arguments : [];
        const reject = executor && 'params' in executor ? nameOf(executor.params[1]) : undefined;
        if (reject) this.rejectNames.add(reject);
        for (const child of childrenOf(node)) this.visit(child);
        break;
      }
      case 'CallExpression': {
        this.targets.set(node.callee, 'call');
        this.visit(node.callee);
        const changesArgument = /^(Object\.(assign|defineProp)|Reflect\.)/.test(this.textOf(node.callee));
        const rejects = this.rejectNames.has(this.textOf(node.callee));
        for (const [i, argument] of node.arguments.entries()) {
          if (changesArgument && i === 0) this.touch(argument, undefined, 'write');
          else if (rejects && argument.type !== 'SpreadElement') this.tap(argument, (value) => `$nemo_throw(${value})`);
          else this.visit(argument);
        }
        break;
      }
      case 'VariableDeclarator':
      case 'AssignmentExpression': {
        const [left, right] = node.type === 'VariableDeclarator' ? [node.id, node.init] : [node.left, node.right];
        const target = nameOf(left);
        const visit = (): void => {
          this.assign(left);
          this.visit(left);
          this.visit(right, this.textOf(left) === 'module.exports' ? this.stem : target);
        };
        const mayBeField =
          left.type === 'MemberExpression' ||
          (node.type === 'AssignmentExpression' && !context.locals.includes(`${target}`));
        if (target && mayBeField) {
          const id = this.tables.accesses.push({ object: '', name: target, use: 'write' }) - 1;
          this.tap(node, () => `$nemo_calls&&$nemo_assigned(${id})`, visit);
        } else visit();
        break;
      }
      case 'UpdateExpression':
      case 'UnaryExpression':
        if (node.type === 'UpdateExpression' || node.operator === 'delete') this.assign(node.argument);
        this.visit(node.argument);
        break;
      case 'Property':
        if (node.computed) this.visit(node.key);
        this.visit(node.value, nameOf(node.key));
        break;
      case 'MetaProperty':
        if (node.meta.name === 'import') this.output.update(node.start, node.end, 'module.meta');
        break;
      case 'ExportDefaultDeclaration':
        this.visit(node.declaration, this.stem);
        break;
      case 'ExportNamedDeclaration':
        this.visit(node.declaration);
        // Otherwise it would become a member of `exports`, and be a variable no more.
        if (node.declaration?.type === 'VariableDeclaration') {
          this.output.update(node.start, node.start + 'export'.length, ' ');
          this.insert(node.end, `;export{${namesIn(node.declaration).join()}};`);
        }
        break;
      default:
        for (const child of childrenOf(node)) this.visit(child);
    }
  }

  private get stem(): string {
    return this.script.file.name.replace(/\..*/, '').replace(/^./, (letter) => letter.toUpperCase());
  }

  private touch(object: Node, name: string | undefined, use: Access['use']): void {
    const access = { object: this.textOf(object), name, use };
    this.context.site.accesses.push(access);
    const id = this.tables.accesses.push(access) - 1;
    const isObserved = use === 'call' ? '$nemo_calls' : '$nemo_lines';
    if (/^(Super|SpreadElement)$/.test(object.type) || maySkip(object)) this.visit(object);
    else this.tap(object, (value) => `${isObserved}&&$nemo_touch(${id},${value})`);
  }

  private visitLoop(node: Loop): void {
    const turn = countStep(this.tables.addSite(this.placeOf(node), []));
    if (node.type === 'WhileStatement' || node.type === 'DoWhileStatement') {
      if (node.type === 'WhileStatement') this.stepIn(node.test);
      this.visitBody(node.body, turn);
      if (node.type === 'DoWhileStatement') this.stepIn(node.test);
    } else if (node.type === 'ForStatement') {
      this.visit(node.init);
      this.scoped(declaredBy([node.init]), () => {
        // The test is part of the step before it, which is the start or the update.
        const start = this.context.site;
        if (node.test && !node.update) this.stepIn(node.test);
        else this.visit(node.test);
        if (node.update) this.stepIn(node.update);
        if (node.update) this.context.site.accesses.push(...start.accesses);
        this.visitBody(node.body, turn);
      });
    } else {
      const isAwaited = node.type === 'ForOfStatement' && node.await;
      this.assign(node.left);
      if (isAwaited) this.tap(node.right, () => SUSPEND);
      else this.visit(node.right);
      this.scoped(declaredBy([node.left]), () => {
        const step = this.step(node);
        for (const name of namesIn(node.left)) this.context.site.assigned.add(name);
        const [before, after] = isAwaited ? ['try{', `}finally{${SUSPEND}}`] : ['', ''];
        this.visitBody(node.body, () => `${step()};${turn}${before}`, after);
      });
    }
  }

  private visitClass(node: Ast.Class & Node, name: string): void {
    const { parent } = this;
    const owner = newClass(name, this.placeOf(node));
    const id = this.tables.definitions.push(owner) - 1;
    this.visit(node.superClass);
    this.parent = owner;
    for (const member of node.body.body) {
      if (member.type === 'StaticBlock') this.visit(member);
      else if (member.type === 'PropertyDefinition') this.visitField(member, name);
      else {
        const isConstructor = member.kind === 'constructor';
        const kind = isConstructor ? 'constructor' : member.static ? 'function' : 'method';
        this.visitFunction(member.value, { name: isConstructor ? name : (nameOf(member.key) ?? 'anonymous'), kind });
      }
    }
    this.insert(node.end - 1, `/*${id}*/`);
    this.parent = parent;
  }

  /** A field's first value is computed in a call of its own, so that an error there has a line. */
  private visitField({ key, value }: Ast.PropertyDefinition, className: string): void {
    if (!value || /Literal|Function|Class/.test(value.type)) this.visit(value, nameOf(key));
    else {
      const { start, end, loc } = value;
      const arrow = { start, end, loc, params: [], body: value, async: false, generator: false, expression: true };
      this.wrap(value, '(()=>', ')()', () =>
        this.visitFunction({ ...arrow, type: 'ArrowFunctionExpression' }, { name: className }),
      );
    }
  }

  private visitFunction(node: Ast.Function & Node, facts: Pick<JsFunction, 'name'> & Partial<JsFunction>): void {
    const { context, parent } = this;
    const { body, params } = node;
    for (const parameter of params) this.visit(parameter);
    const isArrow = node.type === 'ArrowFunctionExpression';
    const statements = body.type === 'BlockStatement' ? body.body : [];
    const required = params.slice(0, params.findLastIndex(({ type }) => type !== 'AssignmentPattern') + 1);
    // The word `private` went with the types.
    const heading = this.lines[lineOf(node) - 1]?.split(`${facts.name}(`)[0] ?? '';
    const [opening, closing] = this.begin(
      node,
      {
        owner: parent?.kind === 'class' ? parent : undefined,
        parameters: required.map(() => UNKNOWN),
        parameterNames: required.map((parameter) => namesIn(parameter).join()),
        isPublic: !/^[_#]/.test(facts.name) && !/\b(private|protected)\s[^{};]*$/.test(heading.split('(')[0] ?? ''),
        ...{ isArrow, isAsync: node.async, ...facts },
      },
      [...(isArrow ? [] : ['this']), ...params.flatMap(namesIn)],
      [...hoistedFrom(body), ...declaredBy(statements)],
    );
    this.parent = this.context.info;
    if (body.type === 'BlockStatement') {
      const directive = statements.findLast((statement) => 'directive' in statement);
      this.insert(directive?.end ?? body.start + 1, `;${opening}`);
      this.visitStatements(statements);
      this.insert(body.end - 1, closing);
    } else {
      const step = this.step(body);
      this.wrap(body, () => `{${opening}${step()};return $nemo_result=(`, `)${closing}}`);
    }
    [this.context, this.parent] = [context, parent];
  }
}
