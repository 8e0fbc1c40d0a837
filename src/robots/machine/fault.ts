/** What ended a run early: a mistake of the program's, or one of our limits. */
export interface Fault {
  readonly kind: 'error' | 'limit';
  readonly line: number;
  readonly message: string;
}

/** Thrown inside a tick before anything has changed. The machine catches it and adds the line. */
export class Shutoff extends Error {
  readonly kind: Fault['kind'];

  constructor(kind: Fault['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}
