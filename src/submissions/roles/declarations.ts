import { parser } from '@lezer/cpp';
import type { Place } from '../contract/report.ts';
import type { SourceFile } from '../contract/submission.ts';

type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

/** A method as it is declared. Types are without `const` and `&`, as in `Node*` or `unsigned int`. */
export interface MethodDeclaration {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly result: string;
  readonly isPublic: boolean;
  readonly hasBody: boolean;
}

export interface ClassDeclaration {
  readonly name: string;
  /** With its namespaces. */
  readonly fullName: string;
  readonly place: Place;
  /** The name of a template's first parameter. */
  readonly itemType: string | undefined;
  readonly bases: readonly string[];
  /** Constructors and operators too, but none that is deleted. */
  readonly methods: readonly MethodDeclaration[];
}

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/gm;
/** Visual Studio lets a method be declared as `List<T>::add` inside its class. */
const QUALIFIER = /\b\w+(<\w+>)?::(?=~?\w+\s*\()/g;
const blank = (text: string): string => text.replace(/./g, ' ');

/** With spaces in place of comments, so that everything else stays where it is. */
export function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_LITERAL, (match) => (match.startsWith('/') ? blank(match) : match));
}

/** The classes that a file defines outside other classes. It makes what it can of a file with errors. */
export function classesIn({ name: file, text }: SourceFile): ClassDeclaration[] {
  const code = withoutComments(text).replace(DIRECTIVE, blank).replace(QUALIFIER, blank);
  const textOf = (node: SyntaxNode | null | undefined): string => (node ? code.slice(node.from, node.to) : '');
  const classes: ClassDeclaration[] = [];
  const namespaces: string[] = [];
  parser.parse(code).iterate({
    enter({ node, name: kind }) {
      if (kind === 'NamespaceDefinition') namespaces.push(textOf(node.getChild('Identifier')));
      if (kind !== 'ClassSpecifier' && kind !== 'StructSpecifier')
        return kind !== 'CompoundStatement' || node.parent?.name === 'NamespaceDefinition';
      const [name, body] = [textOf(node.getChild('TypeIdentifier')), node.getChild('FieldDeclarationList')];
      if (name === '' || body === null) return false;
      classes.push({
        name,
        fullName: [...namespaces.filter(Boolean), name].join('::'),
        place: { file, line: code.slice(0, node.from).split('\n').length },
        itemType: /template\s*<\s*(?:typename|class)\s+(\w+)[^;{}]*$/.exec(code.slice(0, node.from).slice(-200))?.[1],
        bases: textOf(node.getChild('BaseClassClause')).match(/\w+/g) ?? [],
        methods: methodsIn(body, kind === 'StructSpecifier', textOf),
      });
      return false;
    },
    leave({ name: kind }) {
      if (kind === 'NamespaceDefinition') namespaces.pop();
    },
  });
  return classes;
}

type TextOf = (node: SyntaxNode | null | undefined) => string;

function methodsIn(body: SyntaxNode, startsPublic: boolean, textOf: TextOf): MethodDeclaration[] {
  const methods: MethodDeclaration[] = [];
  let isPublic = startsPublic;
  for (let member = body.firstChild; member; member = member.nextSibling) {
    const text = textOf(member);
    if (member.name === 'AccessSpecifier') isPublic = text.startsWith('public');
    const declarator = declaratorIn(member);
    if (declarator === null || /^(friend|static)\b|=\s*delete\s*;$/.test(text)) continue;
    const before = text.slice(0, declarator.from - member.from);
    const result = plainType(/\)[^{]*->([^{;]+)/.exec(textOf(declarator))?.[1] ?? before);
    const list = declarator.getChild('ParameterList');
    // A method is called without the parameters that have defaults. A constructor's may be what sets the mode.
    const optional = result === '' ? (list?.getChildren('OptionalParameterDeclaration') ?? []) : [];
    const parameters = [...(list?.getChildren('ParameterDeclaration') ?? []), ...optional];
    methods.push({
      name: textOf(declarator.firstChild).replace(/\s|<.*>$/g, ''),
      parameters: parameters
        .map((node) => typeOfParameter(textOf(node).replace(/\s*=.*/s, '')))
        .filter((type) => type !== 'void'),
      result,
      isPublic,
      hasBody: /(\}|=\s*(0|default)\s*;)$/.test(text),
    });
  }
  return methods;
}

function declaratorIn(node: SyntaxNode): SyntaxNode | null {
  const wrapped = node.getChild('PointerDeclarator') ?? node.getChild('ReferenceDeclarator');
  return wrapped ? declaratorIn(wrapped) : node.getChild('FunctionDeclarator');
}

function plainType(text: string): string {
  return text
    .replace(/\b(const|virtual|inline|explicit|constexpr|typename|class|struct|enum)\b|std::|\[\[.*?\]\]|&(?!&)/g, ' ')
    .replace(/\s*([*<>,&])\s*/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Drops the parameter's name, if it has one. A reference that may be moved from keeps its `&&`. */
function typeOfParameter(text: string): string {
  const [, type = text] =
    /^(.*[\w>]\s*[\s&*]+)(?!(?:int|long|short|const)$)\w+$/s.exec(text.replace(/^const\s+/, '')) ?? [];
  return plainType(type) + (text.includes('&&') ? '&' : '');
}
