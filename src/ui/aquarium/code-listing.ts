import type { Aquarium } from '../../aquarium/aquarium.ts';
import type { PseudocodeLine } from '../../searches/guide.ts';
import { fill, h } from '../dom.ts';

/** The pseudocode, with the latest tick's lines lit. */
export class CodeListing {
  readonly heading = h('h3', {}, 'This tick');
  readonly element = h('ol', { class: 'code', 'aria-label': 'Pseudocode' });
  private shown: readonly PseudocodeLine[] | undefined;

  /** With a line of the tick, only that is lit. */
  show({ playback: { pseudocode }, lineSteps }: Aquarium, line: number | undefined): void {
    this.element.hidden = false;
    this.heading.hidden = false;
    if (pseudocode !== this.shown) {
      this.shown = pseudocode;
      fill(this.element, ...pseudocode.map(({ text }) => h('li', {}, text)));
    }
    const lit = lineSteps.filter(({ took }, i) => (line === undefined ? took : i === line));
    for (const [i, { id }] of pseudocode.entries()) {
      const isLit = lit.some((step) => step.id === id);
      this.element.children[i]?.classList.toggle('lit', isLit);
    }
  }

  /** Takes the text out of the page too, so that it cannot be found or read out. */
  hide(): void {
    this.element.hidden = true;
    this.heading.hidden = true;
    this.shown = undefined;
    fill(this.element);
  }
}
