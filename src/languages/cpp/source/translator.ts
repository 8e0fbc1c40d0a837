import type { CompileError } from '../../program.ts';
import { type Place, samePlace } from '../../source.ts';
import { ITEM } from '../ir/cpp-types.ts';
import { LONG_IS_SHORT } from '../ir/sites.ts';
import type { Compiler } from '../toolchain/compiler.ts';
import { type Diagnostic, parseDiagnostics, TOO_LARGE_FOR_LONG, WARNINGS } from './diagnostics.ts';
import { findUnclosed, functionAt, lineAt, type Section, withParents } from './outline.ts';
import { repair } from './repairs.ts';
import type { Sources } from './sources.ts';
import { isC, type Unit } from './units.ts';

/** Errors that two files can give when they are compiled as one, and that neither gives alone. */
const CLASH =
  /redefinition|ambiguous|conflicting|different kind|redeclar|differ only|declaration conflicts|follows non-static/;
/** Templates that are parsed last see these, as they see a later `using namespace std` in Visual Studio. */
const EPILOGUE = 'using std::cerr; using std::cin; using std::cout; using std::endl;';
const MAX_TRIES = 20;

/**
 * Turns as much of the student's code into IR as it can. All units are compiled as one, which is several times faster
 * than one by one. A function with an error gets a body that reports it, and a file with any other error is left out.
 */
export class Translator {
  readonly errors: CompileError[] = [];
  readonly leftOut = new Map<string, CompileError>();
  /** The errors that g++ would give too, though Visual Studio's way of parsing may hide them. */
  private readonly parseErrors: Place[] = [];
  /** The functions whose bodies are skipped only for the tests' item. */
  private readonly skippedForItem = new Set<Section>();

  constructor(
    private readonly compiler: Compiler,
    private readonly sources: Sources,
  ) {}

  /** Gives one module, and more if some units clash with the others. */
  private async translate(given: readonly Unit[]): Promise<string[]> {
    const { sources } = this;
    const apart: Unit[][] = [];
    let units = given;
    sources.dialect.allowsUndeclared = false;
    const all = given.some(({ file }) => isC(file)) ? 'nemo-all.c' : 'nemo-all.cpp';
    for (let tries = 1; ; tries++) {
      units = units.filter(({ file }) => this.isUsable(file));
      if (units.length === 0) return this.translateAll(apart);
      const lines = [
        ...units.map(({ text }) => text),
        sources.dialect.parsesTemplatesLate && !isC(all) ? EPILOGUE : '',
      ];
      const text = [...WARNINGS, ...sources.preamble, '#line 1', ...lines].join('\n');
      const { ok, stdout, stderr } = await this.compiler.translate(
        all,
        { ...sources.texts(), [all]: text },
        sources.dialect,
      );
      const diagnostics = parseDiagnostics(stderr);
      if (ok && diagnostics.length === 0)
        return [new TextDecoder().decode(stdout), ...(await this.translateAll(apart))];

      const [
        first = {
          message: 'the code is too large or too deeply nested for the compiler',
          places: [],
          notes: [],
          includedFrom: undefined,
        },
      ] = diagnostics;
      const unitAt = (place: Place | undefined): Unit | undefined =>
        place?.file === all ? units[place.line - 1] : undefined;
      const suspect = unitAt(first.includedFrom) ?? first.places.map(unitAt).find(Boolean) ?? (units[0] as Unit);
      if (!sources.dialect.parsesTemplatesLate)
        this.parseErrors.push(...diagnostics.flatMap(({ places }) => (places.length === 1 ? places : [])));

      if (tries === MAX_TRIES) for (const { file } of units) this.leaveOut(file, this.describe(first));
      else if (this.leaveOutUnclosed(suspect.file) || repair(sources, diagnostics)) continue;
      else if (CLASH.test(first.message) && suspect !== units[0] && suspect.classLine === undefined) {
        const own = units.filter(({ file }) => file === suspect.file);
        apart.push(own);
        units = units.filter((unit) => !own.includes(unit));
      } else if (!this.skipFunctions(diagnostics, unitAt)) {
        const place = first.places.find(({ file }) => sources.outline(file));
        const isRequest = suspect.classLine !== undefined && (place === undefined || first.places.length > 1);
        if (isRequest) units = units.filter((unit) => unit !== suspect);
        if (isRequest && place) this.errors.push({ ...this.describe(first), onlyIfUsed: true });
        if (!isRequest)
          this.leaveOut(place && this.isUsable(place.file) ? place.file : suspect.file, this.describe(first));
      }
    }
  }

  async translateAll(groups: readonly (readonly Unit[])[]): Promise<string[]> {
    const modules: string[] = [];
    for (const group of groups) modules.push(...(await this.translate(group)));
    return modules;
  }

  /** A file that includes one with an error is left out for the same reason. */
  private isUsable(file: string): boolean {
    const error = this.sources
      .reachedFrom(file)
      .map((name) => this.leftOut.get(name))
      .find(Boolean);
    if (error) this.leftOut.set(file, error);
    return error === undefined;
  }

  private leaveOut(file: string, error: CompileError): void {
    this.leftOut.set(file, error);
    if (!this.errors.some(({ message, place }) => message === error.message && samePlace(place, error.place)))
      this.errors.push(error);
  }

  /** A missing `}` shows as some other error, further down or in another file. */
  private leaveOutUnclosed(root: string): boolean {
    return this.sources.reachedFrom(root).some((file) => {
      const outline = this.sources.outline(file);
      const hasAlternatives = /^\s*#\s*el/m.test(this.sources.files.find(({ name }) => name === file)?.text ?? '');
      const { owner, brace } = (outline && !hasAlternatives && findUnclosed(outline)) || {};
      if (!outline || !owner || !brace) return false;
      const where =
        owner.name && `in ${owner.kind === 'function' ? `${owner.name}()` : `the ${owner.kind} ${owner.name}`}`;
      const hint = 'Based on the indentation, the { on this line is never closed.';
      this.leaveOut(file, {
        message: `a } is missing ${where || 'here'}.`,
        place: { file, line: lineAt(outline, brace.open) },
        hint,
      });
      return true;
    });
  }

  /** Gives the functions of the first errors another body, as far as the errors are in functions. False if none is. */
  private skipFunctions(diagnostics: readonly Diagnostic[], unitAt: (place: Place) => Unit | undefined): boolean {
    const skipped = new Map<Section, boolean>();
    for (const diagnostic of diagnostics) {
      const error = this.describe(diagnostic);
      const outline = this.sources.outline(error.place?.file);
      const section = error.place && outline?.extraBraces === 0 ? functionAt(outline, error.place.line) : undefined;
      if (!error.place || !outline || !section) break;
      const isRequested = diagnostic.places.some((place) => unitAt(place)?.classLine !== undefined);
      const onlyIfUsed = isRequested && !this.parseErrors.some((place) => samePlace(place, error.place));
      if (skipped.get(section) === false || skipped.get(section) === onlyIfUsed) continue;

      const call = `nemo_notBuilt(${this.errors.length});`;
      const [from, to, item] = [section.open + 1, section.close as number, itemTypeOf(section)];
      const isForItem = onlyIfUsed && item !== undefined && !this.skippedForItem.has(section);
      const edits = isForItem
        ? [
            { from, to: from, text: `if constexpr (std::is_same_v<${item}, ${ITEM}>) ${call} else {` },
            { from: to, to, text: '}' },
          ]
        : [{ from, to, text: call + outline.code.slice(from, to).replace(/[^\n]/g, '') }];
      if (edits.every((edit) => this.sources.edit(error.place?.file ?? '', edit))) {
        this.errors.push({ ...error, onlyIfUsed });
        this.skippedForItem.add(section);
        skipped.set(section, onlyIfUsed);
      }
    }
    return skipped.size > 0;
  }

  /** On the student's nearest line, and in their names. */
  private describe({ message, places, notes }: Diagnostic): CompileError {
    const own = places.filter(({ file }) => this.sources.outline(file));
    // A template that needs itself runs out of depth just anywhere. The line to fix is the one that repeats.
    const repeats = (one: Place): boolean => own.filter((other) => samePlace(one, other)).length > 2;
    const place = (message.startsWith('recursive template') && own.find(repeats)) || own[0];
    const outline = this.sources.outline(place?.file);
    const item = (place && outline && itemTypeOf(functionAt(outline, place.line))) ?? 'T';
    const ours = /\bItem\b/.test(outline?.code ?? '') ? /nemo_tests::Item/g : /(nemo_tests::)?\bItem\b/g;
    const text = message.replace(/ \(aka '[^']*'\)|\$/g, '').replace(ours, item);
    const hint = outline?.extraBraces
      ? 'This file has more closing braces than opening braces. Look for an extra } above this line.'
      : undefined;
    if (/shift count/.test(message))
      return { message: 'this shifts a number by more bits than it has.', place, hint: `${LONG_IS_SHORT}.` };
    if (TOO_LARGE_FOR_LONG.test(message))
      return { message: 'this number is too large for a long.', place, hint: `${LONG_IS_SHORT}.` };
    const isAboutItem = [message, ...notes].some((one) =>
      /'(const )?(nemo_tests::)?Item( &)?'|^no viable overloaded/.test(one),
    );
    return { message: text.replace(/[^?]$/, '$&.'), place, hint, ...(isAboutItem && { isAboutItem }) };
  }
}

/** The name of the first parameter of the class template that a method belongs to. */
function itemTypeOf(method: Section | undefined): string | undefined {
  const template = withParents(method).findLast((section) => section.template)?.template;
  return /^\s*(?:typename|class)\s+(\w+)/.exec(template ?? '')?.[1];
}
