import type { Box, Point } from './sphere.ts';

/** The box around any number of points. It keeps only the outermost ones in each degree of longitude. */
export class Extent {
  readonly #west = new Float64Array(361).fill(Infinity);
  readonly #east = new Float64Array(361).fill(-Infinity);
  #south = 90;
  #north = -90;

  add({ lat, lng }: Point): void {
    // A longitude that is none still counts, so that a caller can refuse it.
    const degree = Math.max(0, Math.min(360, Math.floor(lng + 180)));
    this.#west[degree] = Math.min(this.#west[degree] as number, lng);
    this.#east[degree] = Math.max(this.#east[degree] as number, lng);
    this.#south = Math.min(this.#south, lat);
    this.#north = Math.max(this.#north, lat);
  }

  /** The narrowest box: it leaves out the widest gap between longitudes. */
  box(): Box | null {
    const longitudes = [...this.#west, ...this.#east].filter(Number.isFinite).sort((a, b) => a - b);
    let [west, east] = [longitudes[0], longitudes.at(-1)];
    if (west === undefined || east === undefined) return null;
    let widestGap = west + 360 - east;
    let previous = west;
    for (const lng of longitudes) {
      if (lng - previous > widestGap) [widestGap, west, east] = [lng - previous, lng, previous];
      previous = lng;
    }
    return { west, south: this.#south, east, north: this.#north };
  }
}
