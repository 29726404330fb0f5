import { Info } from 'luxon';
import { LANGUAGES, type Language } from '../../core/languages.ts';
import { fold } from '../../platform/text.ts';

/** Monday first, as `dayOfWeek` counts them. */
export const WEEK = [1, 2, 3, 4, 5, 6, 0];
export const DAY_CODES = ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'];

const MORE_NAMES: Partial<Record<Language, string[]>> = {
  en: ['mo', 'tu tues', 'we weds', 'th thur thurs', 'fr', 'sa', 'su'],
  de: ['', '', '', '', '', 'sonnabend', ''],
  pl: ['pn', '', '', 'cz', '', 'sb so', 'nd ndz'],
  ja: ['月曜', '火曜', '水曜', '木曜', '金曜', '土曜', '日曜'],
};
const EVERY_DAY =
  /^(daily|every ?day|taglich|dagelijks|tous les jours|tutti i giorni|todos los dias|codziennie|毎日|)$/;
const HOLIDAY = /^(PH|SH|holidays?|feiertage?|祝日?)$/i;

/** A day's long and short names in a language. */
export function dayNames(language: Language, day: number): string[] {
  const index = WEEK.indexOf(day);
  const names = (['long', 'short'] as const).map((width) => Info.weekdays(width, { locale: language })[index] ?? '');
  return [...names, ...(MORE_NAMES[language]?.[index]?.split(' ') ?? [])].filter(Boolean);
}

const DAYS_BY_NAME = new Map(
  LANGUAGES.map((language) => [
    language,
    new Map(WEEK.flatMap((day) => dayNames(language, day).map((name) => [fold(name), day] as const))),
  ]),
);

/** Reads `Mo-Fr,Su,PH`. Holidays come back as written. No text means every day. */
export function readWeekdays(text: string, language: Language): { days: number[]; holidays: string[] } | undefined {
  if (EVERY_DAY.test(fold(text))) return { days: WEEK, holidays: [] };
  const items = text
    .replace(/^(from|von|van|du|dal|de|od) /i, '')
    .replace(/ ?- ?| (to|through|bis|t\/m|tot|au|al|a) /gi, '-')
    .split(/ (?:and|und|en|et|e|y|i) |[ ,&+/・、]/i)
    .filter((item) => fold(item));
  const days: number[] = [];
  for (const item of items.filter((item) => !HOLIDAY.test(item))) {
    const ends = item.split('-').map((name) => DAYS_BY_NAME.get(language)?.get(fold(name)));
    const [first, last] = [ends[0], ends.at(-1)];
    if (first === undefined || last === undefined || ends.length > 2) return undefined;
    for (let step = 0; step <= (last - first + 7) % 7; step++) days.push((first + step) % 7);
  }
  return { days, holidays: items.filter((item) => HOLIDAY.test(item)) };
}
