import { IrError, split } from './parse.ts';

/** One node of Clang's debug information, as in `!DILocation(line: 3, column: 9, scope: !12)`, or a list of nodes. */
export class MetadataNode {
  /** As in `DILocation`. A list has none. */
  readonly kind: string;
  private readonly pieces: readonly string[];

  constructor(
    private readonly table: Metadata,
    text: string,
  ) {
    const [, kind = '', inside] = /^(?:distinct )?!(\w*)[({](.*)[)}]$/.exec(text) ?? [];
    if (inside === undefined) throw new IrError(text);
    this.kind = kind;
    this.pieces = split(inside, ',');
  }

  /** A field as it is written. */
  word(field: string): string | undefined {
    return this.pieces.find((piece) => piece.startsWith(`${field}: `))?.slice(field.length + 2);
  }

  number(field: string): number {
    return Number(this.word(field)) || 0;
  }

  /** IR writes each byte outside ASCII as in `\C3`. */
  text(field: string): string {
    const escaped = this.word(field)?.slice(1, -1) ?? '';
    return decodeURIComponent(
      escaped.replace(/%|\\\\/g, (mark) => encodeURIComponent(mark[0] as string)).replaceAll('\\', '%'),
    );
  }

  hasFlag(flag: string): boolean {
    return ['flags', 'spFlags'].some((field) => this.word(field)?.split(' | ').includes(flag));
  }

  node(field: string): MetadataNode | undefined {
    return this.table.node(this.word(field));
  }

  /** The members of a list. One that is `null` is undefined. */
  items(): (MetadataNode | undefined)[] {
    return this.pieces.map((piece) => this.table.node(piece));
  }

  list(field: string): MetadataNode[] {
    return (
      this.node(field)
        ?.items()
        .filter((item) => item !== undefined) ?? []
    );
  }

  /** The name of the file that it is in, without folders. */
  get file(): string {
    return (
      this.node('file')?.text('filename').replace(/.*\//, '') ??
      (this.kind === 'DILocation' ? this.node('scope')?.file : undefined) ??
      ''
    );
  }
}

/** The debug information of one module. A node is read when it is first asked for, since most are the library's. */
export class Metadata {
  private readonly nodes = new Map<string, MetadataNode>();

  constructor(private readonly texts: ReadonlyMap<string, string>) {}

  /** @param reference as in `!12` */
  node(reference: string | undefined): MetadataNode | undefined {
    const text = this.texts.get(reference ?? '');
    if (text === undefined && /^!\d+$/.test(reference ?? '')) throw new IrError(`there is no node ${reference}`);
    if (reference === undefined || text === undefined) return undefined;
    if (!this.nodes.has(reference)) this.nodes.set(reference, new MetadataNode(this, text));
    return this.nodes.get(reference);
  }
}
