import { Signal } from '../../timeline/signal.ts';

export interface PreferenceValues {
  /** Large text, a light background and upright stacks. */
  readonly projector: boolean;
  /** The pseudocode is the homework's answer, so a teacher may want it out of sight. */
  readonly hideCode: boolean;
  /** Only the stage and the transport, for an iframe. */
  readonly embed: boolean;
}

/** How the page looks, on every tab. */
export class Preferences {
  readonly changed = new Signal();
  /** Fires with what the user has set themselves, and not with what a link sets. */
  readonly chosen = new Signal<Partial<PreferenceValues>>();
  values: PreferenceValues = { projector: false, hideCode: false, embed: false };

  choose(changes: Partial<PreferenceValues>): void {
    this.set(changes);
    this.chosen.emit(changes);
  }

  set(changes: Partial<PreferenceValues>): void {
    this.values = { ...this.values, ...changes };
    document.documentElement.classList.toggle('projector', this.values.projector);
    document.documentElement.classList.toggle('embed', this.values.embed);
    this.changed.emit();
  }
}
