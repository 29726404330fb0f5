import { type Point, radians } from '../../platform/sphere.ts';

function unitVector({ lat, lng }: Point): [x: number, y: number, z: number] {
  const width = Math.cos(radians(lat));
  return [width * Math.cos(radians(lng)), width * Math.sin(radians(lng)), Math.sin(radians(lat))];
}

/** Finds the nearest item by sweeping north and south from a point, until latitude alone rules out the rest. */
export function nearestFinder<Item extends Point>(items: readonly Item[]): (point: Point) => Item | undefined {
  const sorted = items.toSorted((a, b) => a.lat - b.lat);
  const vectors = Float64Array.from(sorted.flatMap(unitVector));
  const axis = (index: number, offset: number): number => vectors[index * 3 + offset] as number;

  return (point) => {
    const [x, y, z] = unitVector(point);
    let start = 0;
    for (let end = sorted.length; start < end; ) {
      const middle = (start + end) >>> 1;
      if (axis(middle, 2) < z) start = middle + 1;
      else end = middle;
    }
    let nearest = -1;
    let least = Number.POSITIVE_INFINITY;
    const visit = (index: number): boolean => {
      if (index < 0 || index >= sorted.length) return false;
      const rise = (axis(index, 2) - z) ** 2;
      const chord = (axis(index, 0) - x) ** 2 + (axis(index, 1) - y) ** 2 + rise;
      if (chord < least) {
        least = chord;
        nearest = index;
      }
      return rise < least;
    };
    for (let step = 0, north = true, south = true; north || south; step++) {
      north &&= visit(start + step);
      south &&= visit(start - step - 1);
    }
    return sorted[nearest];
  };
}
