import { nullIn } from '../../languages/choose.ts';
import { dialectOf } from '../../languages/program.ts';
import { type Call, FIRST_ITEM, type Role } from './contract.ts';
import { CAPACITY, type Method, type TestedClass, variableNameOf } from './tested-class.ts';

export const nullOf = ({ type }: TestedClass): string => nullIn(type.methods[0]?.place.file ?? type.place.file);

/** The call as a student would write it, without the semicolon. */
export function formatCall(call: Call, subject: TestedClass): string {
  const { type, maker, destroyer, functions } = subject;
  const dialect = dialectOf(subject.program);
  const [self, source] = [variableNameOf(subject, call.onOther), variableNameOf(subject, !call.onOther)];
  switch (call.action) {
    case 'create': {
      const making = { ...call, item: subject.items.fit(FIRST_ITEM) };
      if (!functions) return dialect.create(type, self, maker ? argumentsOf(making, maker, subject) : '');
      const made = maker && formatMethod(making, maker, subject);
      const held = functions.variable?.type;
      if (!held) return made ?? '// The program starts';
      const declared = `${nullOf(subject) === 'NULL' && (functions.variable?.isNode || /^[a-z]\w*(?<!_t)\*?$/.test(held.name)) ? 'struct ' : ''}${held.name}`;
      if (!made) return `${declared} ${self} = ${held.kind === 'pointer' ? nullOf(subject) : '{0}'}`;
      return maker.returns === 'structure' ? `${declared} ${made}` : `${declared} ${self}; ${made}`;
    }
    case 'copy':
      return `${type.name} ${self}(${source})`;
    case 'assign':
      return `${self} = ${source}`;
    case 'assignSelf':
      return `${self} = ${self}`;
    case 'destroy':
      if (destroyer) return formatMethod(call, destroyer, subject);
      return dialect.release?.(self) ?? `${self}.~${type.className}()`;
    default: {
      const method = subject.methods[call.action as Role];
      return method ? formatMethod(call, method, subject) : `${self}.${call.action}()`;
    }
  }
}

function formatMethod(call: Call, method: Method, subject: TestedClass): string {
  const [self, args] = [variableNameOf(subject, call.onOther), argumentsOf(call, method, subject)];
  if (method.name === 'operator[]') return `${self}[${args}]`;
  const before = !subject.functions ? `${self}.` : method.returns === 'structure' ? `${self} = ` : '';
  return `${before}${method.name}(${args})`;
}

function argumentsOf(call: Call, { takes, info, conventions }: Method, subject: TestedClass): string {
  const self = variableNameOf(subject, call.onOther);
  const isHeldByPointer = subject.functions?.variable?.type.kind === 'pointer';
  const texts = takes.map((kind, i) => {
    const isPointer = info.parameters[i]?.kind === 'pointer';
    const addressOf = (name: string): string => (isPointer && !info.references.includes(i) ? `&${name}` : name);
    if (kind === 'item') return subject.items.code(call.item ?? 0);
    if (kind === 'structure') return isHeldByPointer && !isPointer ? `*${self}` : self;
    if (kind === 'address' || kind === 'out') return addressOf(kind === 'out' ? 'item' : self);
    return kind === 'capacity' ? CAPACITY : (call.index ?? 0) + (conventions?.firstIndex ?? 0);
  });
  return texts.join(', ');
}
