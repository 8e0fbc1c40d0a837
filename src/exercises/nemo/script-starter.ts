// The files end in .txt, so that no tool takes them for this project's own code.
const FILES = import.meta.glob<string>('./script-starter/*.txt', { query: '?raw', import: 'default', eager: true });

/** The text of each file of our starter in TypeScript or JavaScript, by its name. */
export function scriptStarter(ending: 'ts' | 'js'): Record<string, string> {
  const files = Object.entries(FILES).flatMap(([path, text]) => {
    const name = path.replace(/^.*\/|\.txt$/g, '');
    if (name === 'README.md') return [[name, text.replace(/\.ts\b/g, `.${ending}`)]];
    return name.endsWith(ending) ? [[name, text]] : [];
  });
  return Object.fromEntries(files);
}
