import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';

/** The last of a GIF's 256 colors stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;

/** Writes a looping GIF with one palette. Each frame holds only what changed, which keeps the file small. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly palette: Palette;
  private previous: Uint8Array | undefined;

  /** The samples should show, between them, every color that matters. */
  constructor(samples: readonly ImageData[]) {
    const pixels = new Uint8ClampedArray(samples.reduce((sum, { data }) => sum + data.length, 0));
    let at = 0;
    for (const { data } of samples) {
      pixels.set(data, at);
      at += data.length;
    }
    this.palette = quantize(pixels, UNCHANGED);
  }

  add({ data, width, height }: ImageData, delay: number): void {
    const { previous, palette } = this;
    const indices = applyPalette(data, palette);
    const changes = previous ? indices.map((index, i) => (index === previous[i] ? UNCHANGED : index)) : indices;
    const options = previous ? { transparent: true, transparentIndex: UNCHANGED } : { palette: filled(palette) };
    this.encoder.writeFrame(changes, width, height, { ...options, delay, dispose: 1 });
    this.previous = indices;
  }

  finish(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytesView()], { type: 'image/gif' });
  }
}

/** The table must reach as far as UNCHANGED, however few colors there are. */
function filled(palette: Palette): Palette {
  return Array.from({ length: UNCHANGED + 1 }, (_, i) => palette[i] ?? [0, 0, 0]);
}
