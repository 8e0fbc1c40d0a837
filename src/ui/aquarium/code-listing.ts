import { type Beat, beatsOf } from '../../aquarium/narration/beats.ts';
import { type CodeLine, pseudocode } from '../../aquarium/narration/pseudocode.ts';
import type { RewindableExplorer } from '../../aquarium/rewindable-explorer.ts';
import type { SearchSettings } from '../../aquarium/settings.ts';
import { fill, h } from '../dom.ts';

/** The pseudocode, with the latest tick's lines lit. */
export class CodeListing {
  readonly heading = h('h3', {}, 'This tick');
  readonly element = h('ol', { class: 'code', 'aria-label': 'Pseudocode' });
  private settings: SearchSettings | undefined;
  private lines: readonly CodeLine[] = [];

  /** With a beat, only its line is lit. */
  show(explorer: RewindableExplorer, beat: Beat | undefined): void {
    this.element.hidden = false;
    this.heading.hidden = false;
    if (explorer.settings !== this.settings) {
      this.settings = explorer.settings;
      this.lines = pseudocode(explorer.settings);
      fill(this.element, ...this.lines.map(({ text }) => h('li', {}, text)));
    }
    const lit = new Set((beat ? [beat] : beatsOf(explorer).filter(({ took }) => took)).map(({ line }) => line));
    for (const [i, { id }] of this.lines.entries())
      this.element.children[i]?.classList.toggle('lit', id !== undefined && lit.has(id));
  }

  /** Takes the text out of the page too, so that it cannot be found or read out. */
  hide(): void {
    this.element.hidden = true;
    this.heading.hidden = true;
    this.settings = undefined;
    fill(this.element);
  }
}
