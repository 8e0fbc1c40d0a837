import { GLOSSARIES } from '../../robots/glossary.ts';
import { LANGUAGES } from '../../robots/languages.ts';
import type { LanguageId } from '../../robots/machine/program.ts';
import { definitions, h } from '../dom.ts';
import { openDialog } from '../widgets/dialog.ts';

/** Lists all that a language knows. */
export function showWords(language: LanguageId): void {
  const { rules, groups } = GLOSSARIES[language];
  const sections = Object.entries(groups).map(([title, entries]) => {
    const rows = entries.map(([code, meaning]) => [h('pre', {}, code), meaning] as const);
    return h('section', {}, h('h3', {}, title), definitions('robot-words', rows));
  });
  openDialog(`${LANGUAGES[language].name} reference`, h('p', { class: 'hint' }, rules), ...sections);
}
