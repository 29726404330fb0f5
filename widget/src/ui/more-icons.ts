// Kept apart from icons.ts, which travels with the first list.
export const PHONE = 'M5 4h4l2 5-2.5 1.5a11 11 0 0 0 5 5L15 13l5 2v4a2 2 0 0 1-2 2A16 16 0 0 1 3 6a2 2 0 0 1 2-2';
export const MAIL = 'M3 6h18v13H3zm0 1 9 7 9-7';
export const GLOBE = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18m-9-9c-5 5-5 13 0 18 5-5 5-13 0-18';
export const ROUTE = 'M5 20v-7a4 4 0 0 1 4-4h11m-5-5 5 5-5 5';
export const MESSAGE = 'M4 5h16v12H9l-5 4z';
export const CHECK = 'm5 13 5 5 9-11';
export const PLUS = 'M12 5v14m-7-7h14';
export const MINUS = 'M5 12h14';
export const STREETS = 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14';
