/** Whether students write this file: the list, the stack, the queue or the player, whatever the edition calls them. */
export function isStudentWritten(name: string): boolean {
  return /^(\w*(list|stack|queue)|player)\.(h|hh|hpp|hxx|cpp|cc|cxx|tpp|inl)$/i.test(name);
}
