import { h } from '../dom.ts';

/** In pixels, from the element that is explained and from the window's edge. */
const GAP = 8;

/** Shows the `data-hint` of whatever is pointed at, or reached by the keyboard. */
export class Tooltip {
  readonly element = h('p', { class: 'tooltip', role: 'tooltip', hidden: true });

  constructor() {
    document.addEventListener('pointerover', ({ target, pointerType }) => {
      // A finger that uses a control has not asked for its hint, but one that touches its label has.
      const isUse = pointerType === 'touch' && target instanceof Element && target.closest('button, input, select');
      this.show(isUse ? null : target);
    });
    document.addEventListener('focusin', ({ target }) => {
      if (target instanceof Element && target.matches(':focus-visible')) this.show(target);
    });
    for (const type of ['focusout', 'change']) document.addEventListener(type, () => this.show(null));
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.show(null));
    document.documentElement.addEventListener('mouseleave', () => this.show(null));
  }

  private show(target: EventTarget | null): void {
    const owner = target instanceof Element ? target.closest<HTMLElement>('[data-hint]') : null;
    this.element.hidden = owner === null;
    if (owner === null) return;
    this.element.textContent = owner.dataset.hint ?? '';
    const { left, right, top, bottom } = owner.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.element;
    // Beside a setting it covers none of the others.
    const isBeside = owner.closest('.settings') !== null && right + width + 2 * GAP < innerWidth;
    const below = bottom + GAP + height < innerHeight ? bottom + GAP : top - GAP - height;
    const x = isBeside ? right + GAP : Math.max(GAP, Math.min(left, innerWidth - width - GAP));
    const y = isBeside ? Math.min(top, innerHeight - height - GAP) : below;
    this.element.style.translate = `${x}px ${y}px`;
  }
}
