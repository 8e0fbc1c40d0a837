import type { Place } from '../../source.ts';
import type { ClassType, FunctionInfo, SimpleType, Type } from '../../types.ts';
import {
  arrayOf,
  type CppClass,
  type CppFunction,
  type CppType,
  ITEM,
  type Member,
  plainName,
  pointerTo,
  simple,
  VOID,
  withoutReference,
} from './cpp-types.ts';
import { libraryType } from './library-types.ts';
import type { MetadataNode } from './metadata.ts';

const ENCODINGS: Readonly<
  Record<string, readonly [SimpleType['kind'], 'signed' | 'unsigned' | 'float' | 'char' | 'bool']>
> = {
  DW_ATE_boolean: ['bool', 'bool'],
  DW_ATE_float: ['number', 'float'],
  DW_ATE_signed: ['number', 'signed'],
  DW_ATE_signed_char: ['number', 'char'],
};

/** Clang puts a class that was made for the tests on the line that asked for it, so its first member tells instead. */
function placeOf(type: MetadataNode): Place {
  const isWritten = (member: MetadataNode): boolean => member.file !== '' && !member.hasFlag('DIFlagArtificial');
  const node = (type.text('name').includes(ITEM) && type.list('elements').find(isWritten)) || type;
  return { file: node.file, line: node.number('line') };
}

/** A class that is only declared has no mangled name. What has no name at all goes by its place. */
function qualifiedName(node: MetadataNode | undefined): string {
  if (node === undefined || node.kind === 'DIFile' || node.kind === 'DICompileUnit') return '';
  const name = node.text('linkageName') || node.text('name') || `${node.file}:${node.number('line')}`;
  return `${qualifiedName(node.node('scope'))}::${name}`;
}

/** The types and functions of a whole program, as Clang's debug information has them. */
export class TypeTable {
  /** By their qualified names, since each module that uses a class describes it again. */
  readonly classes = new Map<string, CppClass>();
  private readonly methods = new Map<string, CppFunction>();
  private readonly functions = new WeakMap<MetadataNode, CppFunction>();
  private readonly types = new WeakMap<MetadataNode, CppType>();
  private readonly complete = new Set<CppClass>();

  constructor(readonly isStudents: (file: string) => boolean) {}

  /** @param alias the name of the `typedef` that leads here, for a type that has none */
  type(node: MetadataNode | undefined, alias?: string): CppType {
    if (node === undefined) return VOID;
    const type = this.types.get(node) ?? this.readType(node, alias);
    this.types.set(node, type);
    return type;
  }

  /** A method is the same object wherever it is declared or defined. */
  function(node: MetadataNode): CppFunction {
    const declaration = node.node('declaration') ?? node;
    const scope = declaration.node('scope');
    const owner = scope?.kind === 'DICompositeType' ? this.type(scope) : undefined;
    const key = owner && declaration.text('linkageName');
    const known = key ? this.methods.get(key) : this.functions.get(node);
    const found = known ?? this.readFunction(declaration, owner?.kind === 'class' ? owner : undefined);
    if (key) this.methods.set(key, found);
    else this.functions.set(node, found);
    // A class's own list leaves out the methods that return `auto`, and those that are templates.
    const isUnlisted = node !== declaration && !node.hasFlag('DIFlagArtificial') && !known;
    if (isUnlisted && owner?.kind === 'class') Object.assign(owner, { methods: [...owner.methods, found] });
    return node.hasFlag('DISPFlagDefinition')
      ? Object.assign(found, { place: { file: node.file, line: node.number('line') }, hasBody: true })
      : found;
  }

  private readFunction(node: MetadataNode, owner: ClassType | undefined): CppFunction {
    const [result, ...all] = node.node('type')?.node('types')?.items() ?? [];
    const hasThis = all[0]?.hasFlag('DIFlagObjectPointer') ?? false;
    const passed = all.slice(hasThis ? 1 : 0).flatMap((one) => (one ? this.type(one) : []));
    const name = plainName(node.text('name')).replace(/(?<=\w)(?<!^operator)<.*>$/, '');
    const returned = this.type(result);
    const takesOwn = passed.length === 1 && passed[0] && withoutReference(passed[0]) === (owner as Type);
    const isMove = all.some((one) => one?.word('tag') === 'DW_TAG_rvalue_reference_type');
    let kind: FunctionInfo['kind'] = hasThis ? 'method' : 'function';
    if (name === owner?.className) kind = takesOwn && !isMove ? 'copy-constructor' : 'constructor';
    if (name.startsWith('~')) kind = 'destructor';
    if (name === 'operator=' && takesOwn && !isMove) kind = 'assignment';
    const isPublicByDefault = node.node('scope')?.word('tag') !== 'DW_TAG_class_type';
    const isHidden =
      ['DIFlagPrivate', 'DIFlagProtected', 'DISPFlagDeleted'].some((flag) => node.hasFlag(flag)) ||
      (!owner && node.hasFlag('DISPFlagLocalToUnit'));
    const isWritable = (one: MetadataNode | undefined): boolean =>
      one?.word('tag') === 'DW_TAG_reference_type' && one.node('baseType')?.word('tag') !== 'DW_TAG_const_type';
    return {
      name,
      kind,
      owner,
      place: { file: node.file, line: node.number('line') },
      parameters: passed.map(withoutReference),
      parameterNames: [],
      references: all.slice(hasThis ? 1 : 0).flatMap((one, i) => (isWritable(one) ? i : [])),
      result: withoutReference(returned),
      isPublic: !isHidden && (isPublicByDefault || node.hasFlag('DIFlagPublic')),
      hasBody: false,
      passed,
      returned,
      self: hasThis ? this.type(node.node('scope')) : undefined,
    };
  }

  private readType(node: MetadataNode, alias: string | undefined): CppType {
    const [name, size] = [plainName(node.text('name')) || alias || '', node.number('size') / 8];
    const base = (): CppType => this.type(node.node('baseType'));
    if (node.kind === 'DIBasicType') {
      const [kind, form] = ENCODINGS[node.word('encoding') ?? ''] ?? ['unsigned', 'unsigned'];
      return simple(kind, name, size, { form });
    }
    switch (node.word('tag')?.replace(/^DW_TAG_|_type$/g, '')) {
      case 'typedef':
        return this.type(node.node('baseType'), name);
      case 'const':
      case 'volatile':
      case 'restrict':
      case 'atomic':
        return this.type(node.node('baseType'), alias);
      case 'pointer':
        return pointerTo(base());
      case 'reference':
      case 'rvalue_reference':
        return pointerTo(base(), true);
      case 'array':
        return node
          .list('elements')
          .reduceRight(
            (type, range) => arrayOf(type, range.number('count') > 0 ? range.number('count') : undefined),
            base(),
          );
      case 'enumeration': {
        const members = node.list('elements').map((one) => [one.number('value'), one.text('name')] as const);
        const layout = { form: 'enum', names: new Map(members) } as const;
        return { kind: 'enum', name, members: members.map(([, member]) => member), size, layout };
      }
      case 'class':
      case 'structure':
      case 'union':
        return this.isStudents(placeOf(node).file)
          ? this.readClass(node, name)
          : libraryType(node, name, () => this.typeArguments(node));
      default:
        return simple('unknown', name || 'function', size, { form: 'opaque' });
    }
  }

  private typeArguments(node: MetadataNode): CppType[] {
    const parameters = node.list('templateParams').filter(({ kind }) => kind === 'DITemplateTypeParameter');
    return parameters.map((parameter) => this.type(parameter.node('type')));
  }

  private readClass(node: MetadataNode, name: string): CppClass {
    const place = placeOf(node);
    const key = qualifiedName(node);
    const type = this.classes.get(key) ?? {
      kind: 'class',
      name,
      className: name.replace(/<.*/, ''),
      place,
      typeArguments: [],
      bases: [],
      fields: [],
      methods: [],
      size: 0,
      layout: { form: 'record', members: [] },
      baseOffsets: new Map(),
      lifetime: new Map(),
    };
    this.classes.set(key, type);
    // It is known before its members are read, since they may point to it.
    this.types.set(node, type);
    if (node.hasFlag('DIFlagFwdDecl') || this.complete.has(type)) return type;
    this.complete.add(type);
    Object.assign(type, { place, size: node.number('size') / 8, typeArguments: this.typeArguments(node) });
    return Object.assign(type, this.readMembers(node, type));
  }

  private readMembers(node: MetadataNode, type: CppClass): Pick<ClassType, 'bases' | 'fields' | 'methods'> {
    const [bases, fields, methods]: [CppClass[], Member[], CppFunction[]] = [[], [], []];
    for (const element of node.list('elements')) {
      if (['DIFlagArtificial', 'DIFlagStaticMember', 'DIFlagBitField'].some((flag) => element.hasFlag(flag))) continue;
      const [tag, offset] = [element.word('tag'), element.number('offset') / 8];
      if (element.kind === 'DISubprogram') methods.push(this.function(element));
      if (tag === 'DW_TAG_member')
        fields.push({ name: plainName(element.text('name')), type: this.type(element.node('baseType')), offset });
      const base =
        tag === 'DW_TAG_inheritance' && !element.hasFlag('DIFlagVirtual')
          ? this.type(element.node('baseType'))
          : undefined;
      if (base?.kind !== 'class') continue;
      const { layout, baseOffsets } = base as CppClass;
      bases.push(base as CppClass);
      for (const [inner, within] of [[base, 0] as const, ...baseOffsets]) type.baseOffsets.set(inner, offset + within);
      type.layout.members.push(...layout.members.map((member) => ({ ...member, offset: offset + member.offset })));
    }
    type.layout.members.push(...fields);
    return { bases, fields, methods };
  }
}
