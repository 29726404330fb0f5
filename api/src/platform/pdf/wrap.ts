const JAPANESE = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー、。）」]';
const NEVER_FIRST = '[ 、。）」ー・ャュョッァィゥェォゃゅょっ]';
/** After a space, and between Japanese characters, which have no spaces. */
const BREAK = new RegExp(`(?<= |${JAPANESE})(?!${NEVER_FIRST})`, 'u');

/** Breaks text into lines that fit. A word that is longer than a line is broken anywhere. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    if (fits(paragraph)) return paragraph;
    const lines: string[] = [];
    let line = '';
    for (const piece of paragraph.split(BREAK).flatMap((word) => (fits(word.trimEnd()) ? word : [...word]))) {
      if (line && !fits((line + piece).trimEnd())) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
    return [...lines, line.trimEnd()];
  });
}
