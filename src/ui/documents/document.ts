import type { GenericSchema } from 'valibot';
import type { Origin } from '../../timeline/origin.ts';
import { SPEEDS, type Timeline } from '../../timeline/timeline.ts';

/** A document as plain JSON. My work, backups, links and saved pages all hold it in this form. */
export interface DocumentData {
  readonly name: string;
  /** What the user has made. It has a `version`. */
  readonly content: unknown;
  /** Where the user is in it, such as the tick. A change to this is not an edit. */
  readonly view: unknown;
}

/** A small picture: colored cells, or lines of text. */
export type Thumbnail =
  | { readonly width: number; readonly height: number; colorAt(x: number, y: number): string | undefined }
  | { readonly lines: readonly string[] };

/** A kind of document, such as a maze or a robot program. */
export interface DocumentKind<T = unknown> {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly label: string;
  /** The tabs that show it, the usual one first. */
  readonly tabs: readonly [string, ...string[]];
  /** Checks DocumentData from this or an earlier release, and turns it into a T. */
  readonly schema: GenericSchema<unknown, T>;
  /** Colors are names of the style sheet's variables. */
  thumbnail(document: T): Thumbnail;
  /** A few words on what it holds, which help to tell it from another of the same name. */
  summary?(document: T): string;
  /** Calls `tell` if the file cannot hold the document exactly. */
  download(document: T, tell: (remark: string) => void): void;
}

/** Why a document is opened: it was last in use, the user chose it in My work, or it is in a link or a saved page. */
export type OpenReason = 'startup' | 'chosen' | 'shared';

/** Connects what a tab shows to its document. A window has one open document of each kind. */
export interface DocumentAdapter<T = unknown> {
  readonly kind: DocumentKind<T>;
  /** Runs after every change, so it must be cheap. What it returns must not change afterward. */
  read(): DocumentData & { readonly origin: Origin };
  /** What a link or a saved page holds, if that is less than `read` returns. */
  share?(withCode: boolean): DocumentData | undefined;
  /** @throws InputError, having changed nothing. */
  open(document: T, origin: Origin, reason: OpenReason): Promise<void> | void;
  rename(name: string): void;
}

/** As text, because JSON has no Infinity. */
export function saveSpeed({ speed }: Timeline): string {
  return String(speed);
}

/** A speed that the page does not offer is ignored. */
export function restoreSpeed(timeline: Timeline, saved: unknown): void {
  timeline.setSpeed(SPEEDS.find((speed) => String(speed) === saved) ?? timeline.speed);
}
