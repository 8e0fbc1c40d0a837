/**
 * Stands for one piece of work from its opening on, through all its edits. Whatever takes its place gets another
 * object, and that is how My work knows an edit from a replacement.
 */
export interface Origin {
  /** The user made or brought it, so it is kept at once. Anything else is kept once it is changed. */
  readonly isUsers: boolean;
}

/** A file, pasted text, or something that the user made. */
export function usersOrigin(): Origin {
  return { isUsers: true };
}

/** A link, an example or a blank start, which can be had again. */
export function givenOrigin(): Origin {
  return { isUsers: false };
}
