/** The package has no types of its own. These cover what the page uses. */
declare module 'gifenc' {
  /** Red, green and blue for each color. */
  export type Palette = number[][];

  export interface FrameOptions {
    /** The first frame's serves every later frame that has none. */
    readonly palette?: Palette | undefined;
    /** In milliseconds. */
    readonly delay?: number;
    readonly transparent?: boolean;
    readonly transparentIndex?: number;
    /** 1 leaves the frame under the next one. */
    readonly dispose?: number;
  }

  export function quantize(rgba: Uint8ClampedArray, mostColors: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
