import { DateTime } from 'luxon';
import type { Translate } from '../../core/texts.ts';
import { type Html, html } from '../../platform/html.ts';
import type { OpeningTime } from '../opening-hours/schemas.ts';
import type { ListedStore } from '../search/schemas.ts';

const CLOSURES_AHEAD_DAYS = 30;

function rangeText(time: OpeningTime, locale: string, text: Translate): string {
  const clock = (hour: number, minute: number): string =>
    DateTime.utc(2000, 1, 1, hour % 24, minute, { locale }).toLocaleString(DateTime.TIME_SIMPLE);
  const [opens, closes] = [clock(time.openingHour, time.openingMinutes), clock(time.closingHour, time.closingMinutes)];
  return opens === closes && opens === clock(0, 0) ? text('hours.allDay') : `${opens} – ${closes}`;
}

export function hoursHtml(store: ListedStore, locale: string, text: Translate, now: Date): Html | null {
  const { openingtimes, closedDates, hoursNote } = store;
  if (openingtimes.length === 0 && !hoursNote) return null;
  const today = DateTime.fromJSDate(now, { zone: store.timeZone }).setLocale(locale);
  const inOrder = openingtimes.toSorted((a, b) => a.openingHour - b.openingHour || a.openingMinutes - b.openingMinutes);

  const week = Array.from({ length: 7 }, (_, days) => today.startOf('week').plus({ days })).map((day) => {
    const ranges = inOrder.filter(({ dayOfWeek }) => dayOfWeek === day.weekday % 7);
    const texts = ranges.length > 0 ? ranges.map((time) => rangeText(time, locale, text)) : [text('hours.closed')];
    return html`<div aria-current="${day.weekday === today.weekday ? 'date' : 'false'}"><dt>${day.weekdayLong}</dt>
      <dd>${texts.map((range) => html`<span>${range}</span>`)}</dd></div>`;
  });
  const closures = Array.from({ length: CLOSURES_AHEAD_DAYS }, (_, days) => today.plus({ days }))
    .filter((day) => closedDates.some((closed) => day.toISODate()?.endsWith(closed)))
    .map((day) => day.toLocaleString({ day: 'numeric', month: 'long' }));
  const notes = [
    closures.length > 0 && text('hours.closedOn', { dates: new Intl.ListFormat(locale).format(closures) }),
    hoursNote,
  ];
  return html`<section><h2>${text('hours.title')}</h2>
    ${openingtimes.length > 0 ? html`<dl class="hours">${week}</dl>` : null}
    ${notes.map((note) => (note ? html`<p class="note">${note}</p>` : null))}</section>`;
}
