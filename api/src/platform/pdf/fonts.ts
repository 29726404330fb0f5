import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { packagePath } from '../package-files.ts';

export type Weight = 'regular' | 'bold';

/** A stretch of text that one font can draw. */
export interface Run {
  font: Font;
  text: string;
}

// Parsing a font costs more than drawing a page, so all documents share them.
const opened = new Map<string, Font>();

function openFont(family: 'NotoSans' | 'NotoSansJP', weight: Weight): Font {
  const name = `${family}-${weight}`;
  const font = opened.get(name) ?? (create(readFileSync(packagePath(`dist/fonts/${name}.ttf`))) as Font);
  opened.set(name, font);
  return font;
}

/** Noto Sans lacks Japanese, and Noto Sans JP lacks Polish and Turkish letters. */
export function runsOf(text: string, weight: Weight): Run[] {
  const western = openFont('NotoSans', weight);
  const runs: Run[] = [];
  for (const character of text) {
    const font = western.hasGlyphForCodePoint(character.codePointAt(0) ?? 0) ? western : openFont('NotoSansJP', weight);
    const last = runs.at(-1);
    if (last?.font === font) last.text += character;
    else runs.push({ font, text: character });
  }
  return runs;
}
