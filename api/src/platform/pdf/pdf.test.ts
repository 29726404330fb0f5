import { expect, test } from 'vitest';
import { pagesOf } from '../../testing/pdf.ts';
import { runsOf } from './fonts.ts';
import { Pdf } from './pdf.ts';
import { wrap } from './wrap.ts';

const OPTIONS = { title: 'Test', author: 'Test', language: 'en', createdAt: new Date(0) };

test('Japanese, Polish and Turkish share a line, each in a font that has its letters', async () => {
  const line = '山田太郎 Łukasz Żółć Çağrı';
  for (const { font, text } of runsOf(line, 'bold')) {
    expect(font.layout(text).glyphs.map(({ id }) => id)).not.toContain(0);
  }
  const file = await Pdf.draw(OPTIONS, (pdf) => {
    pdf.text(line, { x: 50, y: 50, width: 400, size: 12, weight: 'bold' });
  });
  expect(await pagesOf(file)).toEqual([line]);
});

test.each([
  ['one two three', ['one two', 'three']],
  ['Dachflächenfenster', ['Dachflä', 'chenfen', 'ster']],
  ['太陽光パネルは、登録済みです。', ['太陽光パネル', 'は、登録済みで', 'す。']],
  ['one\ntwo', ['one', 'two']],
])('%j is wrapped', (text, lines) => {
  expect(wrap(text, (line) => line.length <= 7)).toEqual(lines);
});

test('a long text is set smaller to keep to its room, and loses no word', async () => {
  const words = Array.from({ length: 40 }, (_, index) => `word${index}`);
  const file = await Pdf.draw(OPTIONS, (pdf) => {
    expect(pdf.text(words.join(' '), { x: 0, y: 0, width: 300, size: 20, maxLines: 2 })).toBeLessThanOrEqual(56);
  });
  expect((await pagesOf(file))[0].split(/\s/)).toEqual(words);
});
