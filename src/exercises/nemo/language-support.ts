// The assignment comes in two languages. This is all that differs between them.
import { stemOf } from '../../files/student-files.ts';
import { type LanguageName, languageNameOf } from '../../languages/choose.ts';
import type { Program } from '../../languages/program.ts';
import type { SourceFile } from '../../languages/source.ts';
import type { Names } from '../bindings.ts';
import type { Diagnosis } from '../report.ts';
import type { SearchApi } from '../search/program/search-api.ts';
import type { TestedClass } from '../structure/tested-class.ts';
import { detectSearch } from './detect-api.ts';
import { requireStarter } from './missing-starter.ts';
import { cppReference, scriptReference } from './reference.ts';
import { detectScriptSearch, SCRIPT_GAME } from './script-game.ts';

export interface LanguageSupport {
  /** What the file of the search is called, for a project that has none. */
  playerFile(files: readonly SourceFile[]): string;
  /** What a list, a stack or a queue is written as. */
  readonly structureIs: string;
  /** Whether one can be written in this file. */
  mayDeclare(file: string): boolean;
  /** Whether the tests need this file only if another does. */
  isOptional(file: string, files: readonly SourceFile[]): boolean;
  /** Our own files, that a search is built with. */
  readonly game: readonly SourceFile[];
  /** Whether every search can be told to teleport. */
  readonly hasModes: boolean;
  /** @throws MissingStarter */
  requireStarter?(program: Program, files: readonly SourceFile[]): void;
  /** How to play the game, or what stands in the way. */
  detectSearch(program: Program, names: Names): SearchApi | Diagnosis[];
  /** A text for the subject's file, with a class that is known to work. `miss` is what a find returns for no item. */
  reference(subject: TestedClass, text: string, miss: number): string;
}

const isHeader = (file: string): boolean => /\.h/i.test(file);

const SUPPORT: Readonly<Record<LanguageName, LanguageSupport>> = {
  cpp: {
    playerFile: () => 'player.cpp',
    structureIs: 'class template',
    mayDeclare: isHeader,
    // The game is of no use to the tests, and a file that goes with no header may be a stray copy of another.
    isOptional: (file, files) =>
      ['main', 'game'].includes(stemOf(file)) ||
      (!isHeader(file) &&
        stemOf(file) !== 'player' &&
        files.filter(({ name }) => stemOf(name) === stemOf(file)).length < 2),
    game: [],
    hasModes: false,
    requireStarter,
    detectSearch,
    reference: cppReference,
  },
  js: {
    playerFile: (files) => (files.some(({ name }) => /ts$/i.test(name)) ? 'player.ts' : 'player.js'),
    structureIs: 'class',
    mayDeclare: () => true,
    isOptional: (file) => !/^([\w-]*(list|stack|queue)|player)$/.test(stemOf(file)),
    game: [SCRIPT_GAME],
    hasModes: true,
    detectSearch: detectScriptSearch,
    reference: scriptReference,
  },
};

export const supportFor = (files: readonly SourceFile[]): LanguageSupport => SUPPORT[languageNameOf(files)];
