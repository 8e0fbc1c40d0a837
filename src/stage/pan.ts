import type { FederatedPointerEvent } from 'pixi.js';
import { Drag } from 'pixi-viewport';

/** pixi-viewport lets a pen drag with any button. Here its tip and its barrel button are a mouse's left and right. */
export class Pan extends Drag {
  protected override checkButtons(event: FederatedPointerEvent): boolean {
    return super.checkButtons(event) && (event.pointerType !== 'pen' || this.mouse[event.button] === true);
  }
}
