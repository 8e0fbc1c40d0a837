export function isSourceName(name: string): boolean {
  return /\.(h|hh|hpp|hxx|cpp|cc|cxx|tpp|ipp|inl)$/i.test(name);
}
