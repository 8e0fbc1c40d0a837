import type { Stage } from '../../stage/stage.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { DocumentAdapter } from '../documents/document.ts';
import type { DiskFolder } from './disk-entries.ts';
import type { Page } from './page.ts';

export interface Moment {
  /** In milliseconds. */
  readonly now: number;
  /** Whether the user asks for reduced motion. */
  readonly isStill: boolean;
  /** Whether the tab was refreshed since the last frame. */
  readonly hasChanged: boolean;
}

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, with letters in lower case. `Mod` is Ctrl or ⌘, as in `Mod+Shift+z`. */
  readonly keys: readonly string[];
  /** For the list of keys. */
  readonly does: string;
  run(): void;
}

export type Controls = Pick<Timeline, 'play' | 'step' | 'stepBack' | 'finish'>;

/** Takes what is dropped on the page, or pasted outside any field. */
export interface Opener {
  /** Only a tab with `acceptsDrop` is given folders. */
  openFiles(files: readonly File[], folders?: readonly DiskFolder[]): void;
  paste(text: string): void;
}

/** What a tab puts in the frame. The frame does the rest: layout, transport, keys, drops and the loop. */
export interface Tab {
  /** Buttons for the top bar. */
  readonly actions: readonly HTMLElement[];
  /** The left panel. */
  readonly settings: HTMLElement;
  /** What it is called, if not Settings. */
  readonly settingsName?: string;
  readonly center: HTMLElement;
  /** The right panel, and what its button on a phone is called. */
  readonly panel: HTMLElement;
  readonly panelName: string;
  /** Without one, the transport shows only the status line. */
  readonly timeline?: Timeline;
  /** What a tick is called, if not that. */
  readonly tickName?: string | undefined;
  /** Used by the transport and the keys in place of the timeline's own. */
  readonly controls?: Partial<Controls>;
  /** These come before the transport's keys. */
  readonly shortcuts?: readonly Shortcut[];
  /** The stages on screen, for exporting a picture. */
  readonly stages?: readonly Stage[];
  /** What to write over each of them in that picture, where there are several. */
  readonly stageTitles?: readonly string[];
  /** Makes the picture to export, while what is on show is no stage. */
  readonly png?: (() => Promise<Blob>) | undefined;
  readonly opener: Opener;
  /** What it shows, for My work, links and saved pages. A link must have the first. */
  readonly documents: readonly DocumentAdapter[];
  /** For a tab without documents: which of its own pages is on show, for links. `set` may throw an InputError. */
  readonly bookmark?: { get(): string; set(bookmark: string): void };
  /** Whether it has pseudocode that a teacher can hide. */
  readonly hasPseudocode?: boolean;

  /** The status line, as in `Tick 4 · BACKTRACK · (1,2)`. */
  status(): string;
  /** Why the latest tick happened. It is read out after a step, and shown under the stage on a phone. */
  sentence(): string;
  /** Brings the panels up to date. It runs after the timeline changes, and after `page.refresh()`. */
  refresh(): void;
  /** Returns true if it wants another frame. */
  draw?(moment: Moment): boolean;
  /** Runs when the tab has just been shown. */
  enter?(): void;
  /** What the files that it exports are named after. */
  workName?(): string;
  /** The whole run as CSV, a line at a time: a header, then a row a tick. */
  csvLines?(): Iterable<string>;
  /** The names of the user's code files. A link has those only if the user asks for that. */
  codeFiles?(): string[];
  /** Whether those are a program, which an embed can run. */
  readonly runsProgram?: boolean;
}

export interface TabEntry {
  /** Stored in links, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** What it is for, shown on hover and on focus. */
  readonly hint?: string;
  /** Set for an exercise that has nothing to do with Nemo. The bar shows these apart. */
  readonly isSideExercise?: boolean;
  /** A tab that is reached by a button in another, such as the editor, names that one and has no place in the bar. */
  readonly within?: string;
  /** Set for a tab that stays out of the bar until it has been shown. */
  readonly isUnlisted?: boolean;
  /** The id of another tab, whose style rules this one takes. */
  readonly styledAs?: string;
  /** Whether such a drop is for this tab, whichever is on screen. If two tabs accept it, the later one gets it. */
  acceptsDrop?(files: readonly File[], folders: readonly DiskFolder[]): boolean | Promise<boolean>;
  /** The same for text that is pasted or dropped. */
  acceptsText?(text: string): boolean;
  /** Runs when the tab is first needed. */
  create(page: Page): Promise<Tab> | Tab;
}
