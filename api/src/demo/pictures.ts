const INK = '#2d373c';
const STEEL = '#cfd6da';

const picture = (backdrop: string, drawing: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 180"><rect width="240" height="180" fill="${backdrop}"/>` +
  `<ellipse cx="120" cy="157" rx="62" ry="6" fill="${INK}" opacity=".12"/>${drawing}</svg>`;

const box = (x: number, y: number, width: number, height: number, radius: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

const stroke = (path: string, color: string, width: number): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

function panel(cell: string, frame: string): string {
  const cells = Array.from({ length: 24 }, (_, n) =>
    box(81 + (n % 4) * 20, 28 + Math.floor(n / 4) * 21, 18, 19, 2, cell),
  );
  const shine = '<path d="M77 24h52L77 116z" fill="#fff" opacity=".1"/>';
  return picture('#fdf3dc', dot(188, 42, 17, '#f3b229') + box(77, 24, 86, 132, 4, frame) + cells.join('') + shine);
}

const drawn = (backdrop: string, ...parts: string[]): string => picture(backdrop, parts.join(''));

/** The demo products' pictures, as SVG. */
export const PICTURES = {
  blackPanel: panel('#1b242b', '#46525a'),
  bluePanel: panel('#1f4a86', STEEL),
  inverter: drawn(
    '#e6f0f7',
    stroke('M100 132v22M120 132v22M140 132v22', INK, 5),
    box(74, 30, 92, 106, 12, '#fff'),
    box(90, 48, 60, 32, 5, INK),
    stroke('M98 64q11-20 22 0t22 0', '#f3b229', 3),
    stroke('M96 104h48M96 114h48', STEEL, 4),
  ),
  battery: drawn(
    '#e5f3ea',
    ...[26, 70, 114].map((y) => box(84, y, 72, 41, 7, '#fff')),
    shape('M123 33l-11 16h7l-2 12 11-16h-7z', '#017e4e'),
    ...[0, 1, 2, 3].map((n) => box(99 + n * 11, 87, 8, 7, 2, n < 3 ? '#017e4e' : STEEL)),
  ),
  kettle: drawn(
    '#fbe9e3',
    stroke('M148 62q34 0 30 32t-22 36', INK, 9),
    shape('M92 58L66 62l22 30z', '#b9452b'),
    shape('M94 52h52l14 92H80z', '#d9583b'),
    box(96, 44, 48, 9, 4, INK),
    dot(120, 40, 6, INK),
    box(74, 143, 92, 12, 6, INK),
    stroke('M103 68l-7 58', '#f0a18e', 5),
  ),
  espresso: drawn(
    '#f3ece2',
    box(80, 60, 80, 86, 4, '#8d989e'),
    box(70, 30, 100, 48, 9, STEEL),
    dot(120, 53, 12, '#fff'),
    stroke('M120 53l6-6', '#d9583b', 3),
    dot(90, 53, 5, INK),
    dot(150, 53, 5, INK),
    box(104, 78, 32, 14, 4, INK),
    stroke('M132 86h46', INK, 7),
    shape('M105 116h30v12a15 13 0 0 1-30 0z', '#fff'),
    box(70, 141, 100, 14, 5, INK),
  ),
  blender: drawn(
    '#e5f3ea',
    stroke('M146 46h16v36l-22 8', INK, 6),
    shape('M90 34h60l-12 76h-36z', '#fff'),
    shape('M96 66q12-7 24 0t24 0l-7 44h-34z', '#e0668a'),
    box(86, 25, 68, 10, 4, INK),
    shape('M98 110h44l10 45H88z', INK),
    dot(120, 133, 9, STEEL),
  ),
  speaker: drawn(
    '#e9e8f7',
    box(84, 26, 72, 129, 16, INK),
    dot(120, 58, 13, STEEL),
    dot(120, 58, 5, INK),
    dot(120, 112, 26, STEEL),
    dot(120, 112, 19, '#8d989e'),
    dot(120, 112, 8, INK),
    stroke('M170 76q10 14 0 28M182 66q18 24 0 48M70 76q-10 14 0 28M58 66q-18 24 0 48', '#8b86d1', 4),
  ),
  headphones: drawn(
    '#e6f0f7',
    stroke('M74 108V82a46 48 0 0 1 92 0v26', INK, 10),
    box(62, 96, 24, 52, 12, '#2f6f8f'),
    box(154, 96, 24, 52, 12, '#2f6f8f'),
    box(81, 92, 14, 60, 7, INK),
    box(145, 92, 14, 60, 7, INK),
  ),
};
