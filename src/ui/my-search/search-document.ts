import * as v from 'valibot';
import type { AquariumSession } from '../../aquarium/session.ts';
import type { DocumentAdapter, DocumentKind } from '../documents/document.ts';
import { NAME, versionUpTo } from '../documents/schema.ts';
import { download } from '../files.ts';
import type { RaceSession } from '../race/race-session.ts';
import type { MySearch } from './my-search.ts';

const VERSION = 1;

const SEARCH = v.object({
  name: NAME,
  content: v.object({ version: versionUpTo(VERSION), text: v.string() }),
  view: v.object({ mayRun: v.optional(v.boolean(), false) }),
});

type SearchDocument = v.InferOutput<typeof SEARCH>;

export const SEARCH_KIND: DocumentKind<SearchDocument> = {
  id: 'search',
  label: 'Search',
  tabs: ['aquarium', 'race'],
  schema: SEARCH,
  thumbnail: ({ content }) => ({ lines: content.text.split('\n').filter((line) => /^\s+\S/.test(line)) }),
  download: ({ name, content }) => download(name.replace(/(\.ts)?$/, '.ts'), content.text),
};

/** A link has the code only while My search is on screen, and choosing it in My work puts it there. */
export function searchAdapter(
  mine: MySearch,
  session: AquariumSession,
  racing: RaceSession,
): DocumentAdapter<SearchDocument> {
  const isShown = (): boolean => (racing.isShown() ? racing.hasMine : session.settings.algorithm === 'mine');
  return {
    kind: SEARCH_KIND,
    read() {
      const { origin, name, text, mayRun } = mine;
      return { origin, name, content: { version: VERSION, text }, view: { mayRun } };
    },
    share() {
      return isShown() ? { ...this.read(), view: {} } : undefined;
    },
    open({ name, content, view }, origin, reason) {
      mine.open(name, content.text, origin, view.mayRun && reason !== 'shared');
      if (reason !== 'chosen' || isShown()) return;
      if (racing.isShown()) racing.setLineUp(racing.lineUp.with(-1, { algorithm: 'mine', teleport: true }));
      else session.change({ algorithm: 'mine' });
    },
    rename(name) {
      mine.name = name;
    },
  };
}
