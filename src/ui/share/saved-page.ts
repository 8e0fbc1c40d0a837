import * as v from 'valibot';
import { parse, versionUpTo } from '../documents/schema.ts';
import { WORKER_SCRIPT } from '../frame/worker-script.ts';
import { SNAPSHOT_VERSION } from './link.ts';
import type { Snapshot } from './snapshot.ts';

const ID = 'saved-state';

/**
 * The built page keeps all of itself in its head. That is noted as the page loads, before libraries add styles of
 * their own, and from the document, because a page that was opened from a file may not fetch itself.
 */
const HEAD = [
  ...document.head.querySelectorAll('meta, title, link[rel="icon"], style, script[type="module"]:not([src])'),
  ...document.head.querySelectorAll(WORKER_SCRIPT),
];

/** @throws on the development server, which sends the page as hundreds of files. */
export function requireBuiltPage(): void {
  if (import.meta.hot !== undefined)
    throw new Error('The development server does not have the page as one file. Run "npm start", and save from there.');
}

/** The whole product as one HTML file that opens on this snapshot. `compiler` is the HTML that carries that. */
export function writeSavedPage(snapshot: Snapshot, compiler?: Blob): Blob {
  return writePage(ID, { version: SNAPSHOT_VERSION, ...snapshot }, compiler);
}

/** The same with any content, as JSON in the element with this id. */
export function writePage(id: string, content: object, compiler?: Blob): Blob {
  // With `<` escaped, no text of the user's can end the script element.
  const json = JSON.stringify(content).replaceAll('<', '\\u003c');
  const lines = [
    '<!doctype html>',
    '<html lang="en">',
    '<head>',
    ...HEAD.map((element) => element.outerHTML),
    '</head>',
    '<body>',
    document.getElementById('blocked')?.outerHTML ?? '',
    `<script type="application/json" id="${id}">${json}</script>`,
  ];
  return new Blob([lines.join('\n'), '\n', compiler ?? '', '</body>\n</html>\n'], { type: 'text/html' });
}

export function isSavedPage(): boolean {
  return document.getElementById(ID) !== null;
}

/** @throws InputError if this page's snapshot is damaged, or comes from a later release. */
export function readSavedPage(): unknown {
  const schema = v.pipe(
    v.unknown(),
    v.string(),
    v.parseJson(),
    v.looseObject({ version: versionUpTo(SNAPSHOT_VERSION) }),
  );
  return parse(schema, document.getElementById(ID)?.textContent);
}
