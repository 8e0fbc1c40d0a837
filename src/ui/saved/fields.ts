import { InputError } from '../../text/problem.ts';

// Checks for what comes out of a link, a saved page or storage. Each throws an InputError that names `what`.

export function recordOf(value: unknown, what: string): Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw damaged(what);
  return value as Record<string, unknown>;
}

export function listOf(value: unknown, what: string): readonly unknown[] {
  if (!Array.isArray(value)) throw damaged(what);
  return value;
}

export function textOf(value: unknown, what: string): string {
  if (typeof value !== 'string') throw damaged(what);
  return value;
}

export function flagOf(value: unknown, what: string): boolean {
  if (typeof value !== 'boolean') throw damaged(what);
  return value;
}

export function numberOf(value: unknown, what: string): number {
  if (!Number.isFinite(value)) throw damaged(what);
  return value as number;
}

/** From 0 up. */
export function wholeNumberOf(value: unknown, what: string): number {
  if (!Number.isSafeInteger(value) || (value as number) < 0) throw damaged(what);
  return value as number;
}

export function damaged(what: string): InputError {
  return new InputError(`The ${what} is missing or damaged.`);
}
