const SKIES = ['#bfe3f7', '#ffd9a8', '#cfe0ff', '#f9c9c0', '#d5efe6'];
const WALLS = ['#f6efe2', '#c9654a', '#e7e9ea', '#e8c77b', '#9fb4a5'];

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** A building with panels on its roof, as SVG. Each `variant` has its own colours and size. */
export function roofPicture(variant: number, { isHall = false, isClose = false } = {}): string {
  const columns = (isHall ? 11 : 5) + (variant % 3);
  const width = columns * 34 + 40;
  const panels = times(columns * 2, (index) => {
    const [x, y] = [22 + (index >> 1) * 34, 168 + (index % 2) * 42];
    return `<rect x="${x}" y="${y}" width="30" height="38" rx="2" fill="${variant % 2 ? '#1b242b' : '#1f4a86'}" stroke="#cfd6da"/>`;
  });
  const windows = times(
    columns >> 1,
    (index) => `<rect x="${34 + index * 68}" y="282" width="34" height="34" fill="#5d8aa8"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400" viewBox="${isClose ? '170 120 270 180' : '0 0 600 400'}">
    <rect width="600" height="400" fill="${SKIES[variant % SKIES.length]}"/>
    <circle cx="${110 + ((variant * 170) % 400)}" cy="76" r="36" fill="#f3b229"/>
    <path d="M0 300q150-70 300-20t300-30v150H0z" fill="#8fbf8a"/><rect y="340" width="600" height="60" fill="#5f9e66"/>
    <g transform="translate(${300 - width / 2})"><rect y="258" width="${width}" height="92" fill="${WALLS[variant % WALLS.length]}"/>
    <path d="M8 156h${width - 16}l22 104H-14z" fill="${isHall ? '#8d989e' : '#6b4a3f'}"/>${panels}${windows}</g></svg>`;
}
