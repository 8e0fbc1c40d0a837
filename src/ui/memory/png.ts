import { strFromU8, strToU8 } from 'fflate';
import { type Diagram, maxOf, widthOf } from '../../diagram/shapes.ts';
import { createContext } from '../../stage/canvas-sprite.ts';
import { plain, shorten, wrap } from '../../text/plain.ts';
import { svg } from '../dom.ts';
import { toPng } from '../files.ts';
import { arrowheads, draw } from './draw.ts';

/** In CSS pixels. */
const [MARGIN, LINE_HEIGHT, LEAST_WIDTH] = [24, 19, 660];
const [MOST_LINES, MOST_COLUMNS] = [31, 80];
/** In pixels of the file. Browsers refuse a much larger canvas. */
const LONGEST_SIDE = 8000;

export interface Listing {
  readonly text: string;
  /** The first is kept in the middle of a long file. */
  readonly marks: readonly { readonly line: number; readonly kind: string }[];
}

/** The code, the memory and the step's sentence, as one picture in the page's colors. */
export async function pngOf(diagrams: readonly Diagram[], listing: Listing, sentence: string): Promise<Blob> {
  const memory = diagrams
    .filter(({ boxes }) => boxes.length > 0)
    .map((diagram) => ({ ...diagram, parts: draw(diagram, undefined) }));
  const columns = [drawListing(listing), ...memory];
  const bottom = maxOf(columns.map(({ height }) => height)) + 2 * MARGIN;
  let width = MARGIN;
  const groups = columns.map((column) => {
    const group = svg('g', { transform: `translate(${width} ${MARGIN})` }, ...column.parts);
    width += column.width + 1.5 * MARGIN;
    return group;
  });
  width = Math.max(width, LEAST_WIDTH);
  const caption = wrap(sentence).map((line, i) => svg('text', { x: MARGIN, y: bottom + i * LINE_HEIGHT }, line));
  const height = bottom + caption.length * LINE_HEIGHT + MARGIN / 2;

  // The root of this document takes the place of the page's, so the same style sheet gives the same look.
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => Array.from(cssRules, ({ cssText }) => cssText));
  const picture = svg(
    'svg',
    { width, height, class: document.documentElement.className },
    svg('style', {}, rules.join('\n')),
    svg('rect', { width, height, style: 'fill: var(--paper)' }),
    svg('g', { class: 'memory' }, ...arrowheads().children, ...groups, ...caption),
  );
  const image = new Image();
  const bytes = strToU8(new XMLSerializer().serializeToString(picture));
  image.src = `data:image/svg+xml;base64,${btoa(strFromU8(bytes, true))}`;
  await image.decode();
  const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height));
  const context = createContext(width * scale, height * scale);
  context.drawImage(image, 0, 0, width * scale, height * scale);
  return toPng(context.canvas);
}

function drawListing({ text, marks }: Listing): { parts: SVGElement[]; width: number; height: number } {
  const all = text.trimEnd().split('\n');
  const first = Math.max(0, Math.min(all.length - MOST_LINES, (marks[0]?.line ?? 0) - Math.ceil(MOST_LINES / 2)));
  const lines = all
    .slice(first, first + MOST_LINES)
    .map(
      (line, i) => `${String(first + i + 1).padStart(4)}  ${shorten(plain(line).replaceAll('\t', '  '), MOST_COLUMNS)}`,
    );
  const width = maxOf(lines.map((line) => widthOf(`${line} `)));
  const parts = lines.flatMap((line, i) => {
    const kind = marks.find((mark) => mark.line === first + i + 1)?.kind;
    const mark = kind ? svg('rect', { class: `listed ${kind}`, y: i * LINE_HEIGHT, width, height: LINE_HEIGHT }) : [];
    return [mark, svg('text', { y: (i + 0.5) * LINE_HEIGHT }, line)].flat();
  });
  return { parts, width, height: lines.length * LINE_HEIGHT };
}
