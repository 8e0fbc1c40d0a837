import { describe, expect, test } from 'vitest';
import { instrument } from '../../../src/languages/cpp/ir/instrument.ts';
import { operandsOf, parseModule, signatureOf } from '../../../src/languages/cpp/ir/parse.ts';
import { HookTables } from '../../../src/languages/cpp/ir/sites.ts';
import { TypeTable } from '../../../src/languages/cpp/ir/type-table.ts';

/** What Clang makes of `int second(int* p) { return p[1]; }`, on lines 1 and 2 of a.c. */
const IR = `define hidden i32 @second(ptr noundef %p) #0 !dbg !1 {
entry:
  %p.addr = alloca ptr, align 4
  store ptr %p, ptr %p.addr, align 4
    #dbg_declare(ptr %p.addr, !6, !DIExpression(), !7)
  %0 = load ptr, ptr %p.addr, align 4, !dbg !7
  %arrayidx = getelementptr inbounds i32, ptr %0, i32 1, !dbg !7
  %1 = load i32, ptr %arrayidx, align 4, !dbg !7
  ret i32 %1, !dbg !7
}

!0 = !DIFile(filename: "a.c", directory: "")
!1 = distinct !DISubprogram(name: "second", scope: !0, file: !0, line: 1, type: !2, spFlags: DISPFlagDefinition)
!2 = !DISubroutineType(types: !3)
!3 = !{!4, !5}
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 32)
!6 = !DILocalVariable(name: "p", arg: 1, scope: !1, file: !0, line: 1, type: !5)
!7 = !DILocation(line: 2, column: 10, scope: !1)
`;

function instrumented(ir) {
  const tables = new HookTables();
  const text = instrument(ir, 0, new TypeTable((file) => file === 'a.c'), tables);
  return { tables, hooks: text.match(/(?<=call \w+ @nemo_)\w+/g) };
}

describe('instrumenting', () => {
  test('adds a hook for the call, the variable, the line and the use of a pointer', () => {
    const { hooks, tables } = instrumented(IR);
    expect(hooks).toEqual(['enter', 'wrote', 'declare', 'line', 'access', 'leave']);
    expect(tables.sites.at(-1)).toMatchObject({ place: { file: 'a.c', line: 2 }, expression: 'p[1]', through: 'p' });
    expect([...tables.functions]).toMatchObject([
      { name: 'second', parameters: [{ name: 'int*' }], result: { kind: 'number' } },
    ]);
  });

  test.each([
    ['an unknown instruction', '= load i32', '= fetch i32'],
    ['an unknown debug record', '#dbg_declare', '#dbg_value'],
    ['an unknown kind of line', 'define', 'defun'],
    ['a label of another form', 'entry:', 'entry.'],
    ['a function without its name', '@second(', 'second('],
    ['a reference that leads nowhere', '#0 !dbg !1 {', '#0 !dbg !9 {'],
    ['a node of another form', '!1 = distinct !DISubprogram(', '!1 = unique !DISubprogram('],
  ])('refuses %s', (_, right, wrong) => {
    expect(() => instrumented(IR.replace(right, wrong))).toThrow(/not understood/);
  });
});

test.each([
  ['%a = icmp slt i32 %x, -1', ['i32 %x', 'i32 -1']],
  ['%a = add nuw nsw i64 1, %x', ['i64 1', 'i64 %x']],
  [
    'store volatile <{ i8, ptr }> zeroinitializer, ptr %"a, b", align 4',
    ['<{ i8, ptr }> zeroinitializer', 'ptr %"a, b"'],
  ],
  [
    '%a = load i32, ptr getelementptr inbounds ([3 x i32], ptr @g, i32 0, i32 1)',
    ['i32 ', 'ptr getelementptr inbounds ([3 x i32], ptr @g, i32 0, i32 1)'],
  ],
  ['%a = trunc nuw i8 %x to i1', ['i8 %x']],
])('the operands of %s are read', (line, operands) => {
  const [instruction] = parseModule(`define void @f() {\n  ${line}\n}`).functions[0].blocks[0].instructions;
  expect(operandsOf(instruction).map(({ type, value }) => `${type} ${value}`)).toEqual(operands);
});

test('a call with attributes and a variable number of arguments is read', () => {
  expect(
    signatureOf('%a = call noundef i32 (ptr, ...) @printf(ptr nonnull dereferenceable(1) @.str, double %x) #3'),
  ).toEqual({
    callee: '@printf',
    resultType: 'i32',
    parameters: [
      { type: 'ptr', value: '@.str', attributes: ['nonnull', 'dereferenceable(1)'] },
      { type: 'double', value: '%x', attributes: [] },
    ],
  });
});
