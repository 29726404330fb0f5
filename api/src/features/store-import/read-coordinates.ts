import type { Point } from '../../platform/sphere.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const DEGREES = new RegExp(
  String.raw`^([NSEWO+-])? ?((?:\d*\.)?\d+(?:E[+-]?\d+)?) ?(?:[°o] ?(?:(${NUMBER}) ?['′’] ?(?:(${NUMBER}) ?(?:["”]|['′’]{2}))?)?)? ?([NSEWO-])?$`,
  'i',
);

const NOT_DEGREES = new Unreadable(
  'are not degrees of latitude and longitude, such as 52.52 and 13.405',
  'not_degrees',
);

/** Degrees never reach a thousand, so a comma is a decimal one. */
function readDegrees(cell: string): number {
  const [, before = '', degrees, minutes = 0, seconds = 0, after = ''] =
    DEGREES.exec(cell.normalize('NFKC').replaceAll(',', '.').replace(/[−–]/, '-').replace(/\s+/g, ' ')) ?? [];
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  // Seven decimals are a centimetre. More would differ between a workbook and its CSV.
  return Number((/[SW-]/i.test(before + after) ? -size : size).toFixed(7)) + 0;
}

/** The latitude may be out of range, since the two may be swapped. */
export function readPoint(latCell: string, lngCell: string): Point | Unreadable {
  const [lat, lng] = [readDegrees(latCell), readDegrees(lngCell)];
  if (!(Math.abs(lat) <= 180 && Math.abs(lng) <= 180) || Math.min(Math.abs(lat), Math.abs(lng)) > 90)
    return NOT_DEGREES;
  return lat === 0 && lng === 0 ? new Unreadable('are a placeholder, in the ocean', 'pin_placeholder') : { lat, lng };
}

/** The two halves of a cell such as `52.52, 13.405` or `52,52; 13,405`. */
export function splitCoordinates(cell: string): [string, string] {
  const bare = cell.normalize('NFKC').replace(/[()]/g, '').replace(/\s+/g, ' ');
  const halves = [/ ?[;/] ?/, /, /, /(?<=[NS]) /, / /, /,/].map((separator) => bare.split(separator));
  const [lat = cell, lng = ''] = halves.find((parts) => parts.length === 2) ?? [];
  return [lat, lng];
}
