import type { SourceFile } from '../../source.ts';
import type { Dialect } from '../toolchain/compiler.ts';
import CONSOLE from '../toolchain/conio.h?raw';
import STDCPP from '../toolchain/stdc++.h?raw';
import WINDOWS from '../toolchain/windows.h?raw';
import { ALL_HEADERS, CONSOLE_HEADER, WINDOWS_HEADER, withIncluded, withOurIncludes } from './includes.ts';
import { type Outline, outlineOf } from './outline.ts';

/** Puts `text` in the place of the characters from `from` up to `to`. It must have as many line ends as they have. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** The student's files, and what is changed in them so that they compile here. No line ever moves. */
export class Sources {
  readonly dialect: Dialect;
  /** The macros and declarations that come before every file. */
  readonly preamble = new Set<string>();
  private readonly outlines: ReadonlyMap<string, Outline>;
  private readonly edits = new Map<string, Edit[]>();

  constructor(readonly files: readonly SourceFile[]) {
    this.outlines = new Map(files.map(({ name, text }) => [name, outlineOf(text)]));
    const catchesExceptions = [...this.outlines.values()].some(({ code }) => /\bcatch\b/.test(code));
    this.dialect = { catchesExceptions, parsesTemplatesLate: false, isC23: false, allowsUndeclared: false };
  }

  /** Undefined for a file that is not the student's. */
  outline(file: string | undefined): Outline | undefined {
    return this.outlines.get(file ?? '');
  }

  /** A file and all that it includes. */
  reachedFrom(file: string): string[] {
    const roots = this.files.filter(({ name }) => name === file);
    return withIncluded(roots, this.files).map(({ name }) => name);
  }

  /** False if it is there already. */
  addToPreamble(line: string): boolean {
    return this.preamble.size < this.preamble.add(line).size;
  }

  /** It takes the place of the edits within it. False if that very edit was made before. */
  edit(file: string, edit: Edit): boolean {
    const edits = this.edits.get(file) ?? [];
    if (edits.some(({ from, to, text }) => from === edit.from && to === edit.to && text === edit.text)) return false;
    const isWithin = (inner: Edit, outer: Edit): boolean =>
      outer.from < outer.to && inner.from >= outer.from && inner.to <= outer.to;
    if (edits.some((earlier) => isWithin(edit, earlier))) return false;
    this.edits.set(file, [...edits.filter((earlier) => !isWithin(earlier, edit)), edit]);
    return true;
  }

  /** Every file as it is compiled. */
  texts(): Record<string, string> {
    const texts = this.files.map(({ name, text }) => {
      const edits = (this.edits.get(name) ?? []).toSorted((a, b) => a.from - b.from).reverse();
      const edited = edits.reduce((now, edit) => now.slice(0, edit.from) + edit.text + now.slice(edit.to), text);
      return [name, withOurIncludes(edited, this.files)];
    });
    return {
      [WINDOWS_HEADER]: WINDOWS,
      [CONSOLE_HEADER]: CONSOLE,
      [ALL_HEADERS]: STDCPP,
      ...Object.fromEntries(texts),
    };
  }
}
