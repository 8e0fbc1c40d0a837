/** A data member, and how far into its object it is. */
export interface Member {
  readonly name: string;
  /** As Clang prints it, without `class` and `struct`: `Node *`, `Stack<Point>`. */
  readonly type: string;
  readonly offset: number;
}

/** The members of each class, inherited ones too, by a name such as `List<Point>::Node`. */
export type Layouts = ReadonlyMap<string, readonly Member[]>;

const plainType = (type: string): string => type.replace(/\b(class|struct|const) /g, '');

/** Reads what `-fdump-record-layouts` prints. */
export function readLayouts(dump: string): Map<string, Member[]> {
  const layouts = new Map<string, Member[]>();
  let members: Member[] = [];
  /** Lines that are indented further are the inside of a member. */
  let deepest = 0;
  for (const [, offset, indent = '', text = ''] of dump.matchAll(/^ *(\d+) \| ( *)(.*)$/gm)) {
    if (indent === '') {
      members = [];
      layouts.set(plainType(text), members);
    } else if (indent.length > deepest) continue;
    const [, type, name] = /^(.*) (\w+)$/.exec(text) ?? [];
    const isMember = indent !== '' && type !== undefined && name !== undefined;
    if (isMember) members.push({ name, type: plainType(type), offset: Number(offset) });
    deepest = indent.length + (isMember ? 0 : 2);
  }
  return layouts;
}
