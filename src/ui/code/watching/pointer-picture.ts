import type { Point } from '../../../grid/point.ts';
import type { FieldPlace, FieldValue } from '../../../submissions/films/node-film.ts';
import type { NodeReplay } from '../../../submissions/films/node-replay.ts';
import { formatNumber, shorten } from '../../../text/plain.ts';
import { type Child, fill, h, svg } from '../../dom.ts';
import { linkStart, NODE } from '../../structures/geometry.ts';
import { arrowhead, drawTag, placed, widthOfTag } from '../../structures/picture-parts.ts';
import { pathOfLink, pathToNull } from './link-paths.ts';
import { type Band, type Places, placeNodes } from './node-places.ts';

const TAG_STRIDE = 34;
const LONGEST_NAME = 14;
const STATUS_WORDS = { live: '', deleted: 'deleted', leaked: 'leaked' };

/** A student's real nodes and pointers. */
export class PointerPicture {
  readonly element = h('div', { class: 'picture pointers' });
  private shown: { replay: NodeReplay; tick: number; drawing: Drawing } | undefined;

  /** `mayAnimate` is false when the ticks come too fast for it. */
  show(replay: NodeReplay, mayAnimate: boolean): void {
    const { shown } = this;
    if (shown?.replay === replay && shown.tick === replay.tick) return;
    const isAnimated = mayAnimate && shown?.replay === replay && Math.abs(replay.tick - shown.tick) === 1;
    const drawing = new Drawing(replay, isAnimated ? shown.drawing : undefined);
    fill(this.element, drawing.draw());
    this.shown = { replay, tick: replay.tick, drawing };
  }
}

class Drawing {
  private readonly places: Places;
  /** A node's link to the next, and any back. */
  private readonly linkFields: readonly number[];
  /** What the next drawing needs to move on from this one. */
  private readonly tags = new Map<string, Point>();
  private readonly paths = new Set<string>();
  /** How many tags there are so far on each side of each place. */
  private readonly piles = new Map<string, number>();
  private readonly nulls = new Set<Point>();

  constructor(
    private readonly replay: NodeReplay,
    private earlier: Drawing | undefined,
  ) {
    this.places = placeNodes(replay);
    this.linkFields = replay.film.nodeFields
      .flatMap(({ kind }, field) => (kind === 'pointer' ? field : []))
      .slice(0, 2);
  }

  draw(): SVGElement {
    const { width, height, bands, nodes, gaps } = this.places;
    const ids = [...nodes.keys()];
    const parts = [
      ...ids.map((id) => this.drawNode(id)),
      ...gaps.map(({ place, nodes }) => svg('text', { class: 'null', ...place }, `+${formatNumber(nodes.length)}`)),
      ...ids.flatMap((id) => this.drawLinks(id)),
      ...bands.flatMap((band) => this.drawStructure(band)),
      ...this.drawLocals(),
    ];
    const picture = svg(
      'svg',
      {
        role: 'img',
        'aria-label': this.describe(),
        class: this.earlier && 'animated',
        viewBox: `0 0 ${width} ${height}`,
      },
      svg('defs', {}, ...['next', 'previous', 'made', 'wrong'].map(arrowhead)),
      ...parts,
      ...Array.from(this.nulls, (place) =>
        svg(
          'text',
          { class: 'null', x: place.x, y: place.y + (bands.some(({ left }) => left === place) ? 9 : -9) },
          'null',
        ),
      ),
    );
    this.earlier = undefined;
    return picture;
  }

  private drawNode(id: number): SVGElement {
    const { graph, frame, film } = this.replay;
    const { status = 'live' } = graph.states[id] ?? {};
    const [x, y, item] = [-NODE.width / 2, -NODE.height / 2, graph.itemOf(id)];
    const isNew = frame?.kind === 'new' && frame.changes.has(id);
    const isWritten = this.isWritten({ thing: id, field: film.nodeFields.findIndex(({ kind }) => kind === 'item') });
    const sockets = this.linkFields.map((_, i) => this.drawSocket(id, graph.pointersOf(id)[i], i === 0 ? 1 : -1));
    return svg(
      'g',
      {
        class: `slot ${status}`,
        style: placed(this.places.nodes.get(id) as Point, this.earlier?.places.nodes.get(id)),
      },
      svg(
        'g',
        { class: `list-node ${status} ${isNew ? 'added' : ''} ${isWritten ? 'written' : ''}` },
        svg('rect', { x, y, width: NODE.width, height: NODE.height, rx: 9 }),
        ...sockets,
        svg('text', { class: 'index', y: -13 }, isNew ? 'new' : STATUS_WORDS[status]),
        svg(
          'text',
          { class: 'item', y: isNew || status !== 'live' ? 7 : 0 },
          typeof item === 'number' ? String(item) : '?',
        ),
      ),
    );
  }

  /** A null that no arrow leads to is a stroke through the field, and a pointer without a value a question mark. */
  private drawSocket(id: number, value: FieldValue | undefined, side: number): SVGElement {
    const [edge, middle] = [side * (NODE.width / 2 - NODE.field), linkStart({ x: 0, y: 0 }, side)];
    const hasArrow = typeof value === 'number' || (value === 'null' && this.nullBeside(id, side) !== undefined);
    const sign = { unset: '?', elsewhere: '∗' }[String(value)];
    const mood = this.moodOf('null', { thing: id, field: this.linkFields[side > 0 ? 0 : 1] ?? -1 });
    return svg(
      'g',
      {},
      svg('path', { d: `M${edge} ${-NODE.height / 2}v${NODE.height}` }),
      value === 'null' && !hasArrow && svg('path', { class: mood, d: `M${middle.x - 4} 14l8 -28` }),
      hasArrow && svg('circle', { cx: middle.x, cy: middle.y, r: 3 }),
      sign && svg('text', { class: String(value), x: middle.x }, sign),
    );
  }

  private drawLinks(id: number): SVGElement[] {
    const { places, replay } = this;
    const { graph } = replay;
    return graph
      .pointersOf(id)
      .slice(0, 2)
      .flatMap((value, i) => {
        const side = i === 0 ? 1 : -1;
        const end = value === 'null' ? this.nullBeside(id, side) : undefined;
        if (end) this.nulls.add(end);
        const path =
          typeof value === 'number'
            ? pathOfLink(places, id, value, side)
            : end && pathToNull(places.nodes.get(id) as Point, end, side);
        if (!path) return [];
        const mood = this.moodOf(value, { thing: id, field: this.linkFields[i] as number });
        const hasMoved = this.earlier && !this.earlier.paths.has(path);
        this.paths.add(path);
        return svg('path', {
          class: `node-link ${side > 0 ? 'next' : 'previous'} ${mood} ${hasMoved ? 'moved' : ''}`,
          d: path,
        });
      });
  }

  /** Its name and numbers in a line, and each of its pointers over the node that it points to. */
  private drawStructure({ structure, top, left }: Band): Child[] {
    const { graph, film } = this.replay;
    if (structure === undefined) return [];
    const name = graph.thing(structure).row === 0 ? film.structure : 'other';
    let x = 24 + widthOfTag(name);
    const members = film.structureFields.map(({ name: fullName, kind }, field) => {
      const [value = 'unset', member] = [graph.states[structure]?.values[field], lastPart(fullName)];
      const mood = this.moodOf(kind === 'pointer' ? value : 'null', { thing: structure, field });
      const target = kind !== 'pointer' ? undefined : value === 'null' ? left : this.placeOf(value);
      if (target === left) this.nulls.add(left);
      if (target) return this.drawPointer(`${structure} ${field}`, member, mood, target, -1);
      const text = `${member} ${value === 'unset' ? '?' : value === 'elsewhere' ? '∗' : value}`;
      const width = widthOfTag(text);
      x += width + 8;
      const pill = svg('rect', { x: -width, y: -11, width, height: 22, rx: 11 });
      return svg(
        'g',
        { class: 'pointer', style: placed({ x, y: top + 20 }) },
        svg('g', { class: `tag ${mood}` }, pill, svg('text', { x: -width / 2 }, text)),
      );
    });
    return [svg('text', { class: 'title', x: 20, y: top + 20 }, name), ...members];
  }

  private drawLocals(): SVGElement[] {
    const { frame } = this.replay;
    const { right } = this.places.bands[0] as Band;
    return (frame?.locals ?? []).flatMap(({ name, value }) => {
      const target = value === 'null' ? right : this.placeOf(value);
      if (target === right) this.nulls.add(right);
      const mood = this.isGone(value) ? 'wrong' : frame?.written === name ? 'made' : 'local';
      return target ? this.drawPointer(name, name, mood, target, 1) : [];
    });
  }

  private drawPointer(key: string, name: string, mood: string, target: Point, wantedSide: number): SVGElement {
    const { rings, nodes } = this.places;
    // On a ring a tag stands outside it, and clear of its links.
    const ring = rings.find((one) => one.nodes.slice(1).some((id) => nodes.get(id) === target));
    const side = ring ? (target.y >= ring.centre.y ? 1 : -1) : wantedSide;
    const pile = `${target.x} ${target.y} ${side}`;
    const level = this.piles.get(pile) ?? 0;
    this.piles.set(pile, level + 1);
    const aside = ring ? 38 * Math.sign(target.x - ring.centre.x) : 0;
    const place = { x: target.x + aside, y: target.y + side * level * TAG_STRIDE };
    this.tags.set(key, place);
    const style = placed(place, this.earlier?.tags.get(key));
    return svg('g', { class: 'pointer', style }, drawTag(shorten(name, LONGEST_NAME), mood, side, 26));
  }

  /** The null at the end of its row, if the node is the last before that. */
  private nullBeside(id: number, side: number): Point | undefined {
    const band = this.places.bands.find(({ first, last }) => id === (side > 0 ? last : first));
    return side > 0 ? band?.right : band?.left;
  }

  private placeOf(value: FieldValue): Point | undefined {
    if (typeof value !== 'number') return undefined;
    return this.places.nodes.get(value) ?? this.places.gaps.find(({ nodes }) => nodes.includes(value))?.place;
  }

  private isGone(value: FieldValue): boolean {
    return typeof value === 'number' && this.replay.graph.states[value]?.status === 'deleted';
  }

  private isWritten(place: FieldPlace): boolean {
    const { written } = this.replay.frame ?? {};
    return typeof written === 'object' && isSameField(written, place);
  }

  private moodOf(value: FieldValue, place: FieldPlace): string {
    if (this.isGone(value) || this.replay.frame?.flaws?.some((flaw) => isSameField(flaw, place))) return 'wrong';
    return this.isWritten(place) ? 'made' : '';
  }

  /** The picture in words. */
  private describe(): string {
    const { graph, film, frame } = this.replay;
    const sentences = graph.structures().flatMap((id) =>
      film.structureFields.map(({ name, kind }, field) => {
        const value = graph.states[id]?.values[field];
        return `${name} ${kind === 'pointer' ? graph.describePointer(value) : `is ${value}`}.`;
      }),
    );
    for (const id of this.places.nodes.keys()) {
      if (graph.isLive(id))
        sentences.push(`The link of ${graph.nameNode(id)} ${graph.describePointer(graph.pointersOf(id)[0])}.`);
      else if (graph.states[id]?.status === 'leaked') sentences.push(`Leaked: ${graph.nameNode(id)}.`);
    }
    for (const { name, value } of frame?.locals ?? []) sentences.push(`${name} ${graph.describePointer(value)}.`);
    return sentences.join(' ') || 'Nothing has been made.';
  }
}

const isSameField = (a: FieldPlace, b: FieldPlace): boolean => a.thing === b.thing && a.field === b.field;
const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
