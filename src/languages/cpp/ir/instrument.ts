import { type CppClass, plainName } from './cpp-types.ts';
import type { ModuleContext } from './function-facts.ts';
import { FunctionRewriter } from './function-rewriter.ts';
import { HOOK_DECLARATIONS, hook, jumpsBack } from './hooks.ts';
import { Metadata, type MetadataNode } from './metadata.ts';
import { definitionOf, IrError, type IrFunction, type IrGlobal, parseModule, signatureOf } from './parse.ts';
import { type HookTables, NO_SITE, type Variable } from './sites.ts';
import type { TypeTable } from './type-table.ts';

/** The name under which a module lists the addresses of its functions and global variables. */
export const symbolListOf = (module: number): string => `nemo_symbols_${module}`;

/**
 * Makes a module report what it does, by adding calls of hooks to its IR. Every loop reports each turn, so that steps can
 * be counted, and the student's functions report all that is checked or shown. The tables get what the module declares.
 * @throws IrError
 */
export function instrument(ir: string, moduleNumber: number, types: TypeTable, tables: HookTables): string {
  const module = parseModule(ir);
  const metadata = new Metadata(module.metadata);
  const symbols: string[] = [];
  const addSymbol = (name: string, variable?: Variable): number =>
    tables.symbols.push({ module: moduleNumber, index: symbols.push(`ptr ${name}`) - 1, variable }) - 1;

  const globals = new Map<string, Variable>();
  const globalLines = module.globals.map((global) => {
    const node = metadata.node(global.dbg)?.node('var');
    if (!node?.text('name') || !types.isStudents(node.file)) return global.text;
    const name = global.text.slice(0, global.text.indexOf(' = '));
    const place = { file: node.file, line: node.number('line') };
    const owner = node.node('declaration')?.node('scope');
    const variable = {
      name: plainName((owner ? `${owner.text('name')}::` : '') + node.text('name')),
      type: types.type(node.node('type')),
      place,
    };
    globals.set(name, variable);
    addSymbol(name, variable);
    return withGap(global);
  });

  const definitions = module.functions.map((body) => ({
    body,
    signature: signatureOf(body.header),
    node: metadata.node(body.dbg),
  }));
  const nodes = new Map(definitions.map(({ signature, node }) => [signature.callee, node]));
  const context: ModuleContext = {
    metadata,
    types,
    tables,
    globals,
    functionOf: (symbol) => {
      const node = nodes.get(symbol);
      return node && types.function(node);
    },
    isField: (name) => [...types.classes.values()].some(({ fields }) => fields.some((field) => field.name === name)),
  };
  for (const { signature, node } of definitions) {
    const isLifetime = node?.text('linkageName').startsWith('_ZN10nemo_tests8Lifetime');
    if (!node || !(isLifetime || isWrittenByStudent(node, types))) continue;
    const info = types.function(node);
    info.definition ??= { symbol: addSymbol(signature.callee), signature };
    if (isLifetime) (info.parameters[0] as CppClass).lifetime?.set(info.name, info);
    else tables.functions.add(info);
  }
  const functionLines = definitions.flatMap(({ body, node }) => {
    const isStudents = node && isWrittenByStudent(node, types);
    return [
      body.header,
      ...(isStudents ? new FunctionRewriter(body, node, context).rewrite() : withLoopHooks(body)),
      '}',
    ];
  });
  if (module.functions.length > 0 && module.metadata.size === 0) throw new IrError('it has no debug information');

  const symbolList = `@${symbolListOf(moduleNumber)} = global [${symbols.length} x ptr] [${symbols.join(', ')}]`;
  return [...module.otherLines, ...globalLines, symbolList, ...functionLines, HOOK_DECLARATIONS].join('\n');
}

/** The compiler writes some functions itself. Only a default constructor has the student's code: its members' first values. */
function isWrittenByStudent(node: MetadataNode, types: TypeTable): boolean {
  const symbol = node.text('linkageName');
  const isGenerated = node.hasFlag('DIFlagArtificial') || node.hasFlag('DIFlagThunk') || symbol.endsWith('D0Ev');
  return types.isStudents(node.file) && (!isGenerated || symbol.endsWith('C2Ev'));
}

/** With unused bytes behind it, in which a step past its end lands. */
function withGap(global: IrGlobal): string {
  const { start, type, value, rest = [] } = definitionOf(global) ?? {};
  if (start === undefined) throw new IrError(global.text);
  const padded = `${start} { ${type}, [16 x i8] } { ${type} ${value}, [16 x i8] zeroinitializer }`;
  return [padded, ...rest.filter((piece) => !piece.startsWith('align ')), 'align 16'].join(', ');
}

function withLoopHooks({ blocks }: IrFunction): string[] {
  const above = new Set<string>();
  return blocks.flatMap(({ label, instructions }) => {
    above.add(label);
    const code = instructions.filter(({ opcode }) => !opcode.startsWith('dbg_'));
    return [
      label && `${label}:`,
      ...code.flatMap((one) => (jumpsBack(one, above) ? [hook('turn', NO_SITE), one.text] : one.text)),
    ];
  });
}
