import type { Origin } from '../../timeline/origin.ts';
import { SPEEDS, type Timeline } from '../../timeline/timeline.ts';

/** A piece of work as plain JSON. */
export interface Work {
  readonly name: string;
  /** What would be lost without it. It has a `version`. */
  readonly content: unknown;
  /** Where the user is in it, such as the tick. Changing this is only looking. */
  readonly view: unknown;
}

/** Where one sort of work is on show. A window has at most one piece on each desk. */
export interface Desk {
  /** The id of its WorkKind. */
  readonly kind: string;
  /** Runs after every change, so it is cheap, and what it gives never changes afterwards. */
  read(): Work & { readonly origin: Origin };
  /**
   * Shows work that `read` gave in this or an earlier release, under this origin. `isAsked` is false when it is only
   * being brought back as the page opens.
   * @throws InputError, having changed nothing.
   */
  open(work: Work, origin: Origin, isAsked: boolean): Promise<void> | void;
  rename(name: string): void;
}

/** A small picture: coloured cells, or lines of text. */
export type Thumbnail =
  | { readonly width: number; readonly height: number; colourAt(x: number, y: number): string | undefined }
  | { readonly lines: readonly string[] };

/** A sort of work. Its functions throw an InputError for content that is damaged. */
export interface WorkKind {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly label: string;
  /** The tabs that show it, the usual one first. */
  readonly tabs: readonly [string, ...string[]];
  /** Colours are names of the style sheet's variables. */
  thumbnail(content: unknown): Thumbnail;
  /** Calls `tell` if the file is not quite the work as it was. */
  download(work: Work, tell: (remark: string) => void): void;
}

/** As text, because JSON has no Infinity. */
export function saveSpeed({ speed }: Timeline): string {
  return String(speed);
}

/** One that is not on offer is passed over. */
export function restoreSpeed(timeline: Timeline, saved: unknown): void {
  timeline.setSpeed(SPEEDS.find((speed) => String(speed) === saved) ?? timeline.speed);
}
