import type { VNode } from 'preact';
import type { ListedStore } from '../api.ts';
import { formatClock, spanOf, storeClock, upcomingClosures } from '../results/hours.ts';
import { WEEK, weekdayName } from '../ui/weekdays.ts';
import { useWidget } from '../widget.ts';

export function OpeningHours({ store }: { store: ListedStore }): VNode | null {
  const { t, locale } = useWidget();
  if (store.openingtimes.length === 0 && !store.hoursNote) return null;

  const now = new Date();
  const today = new Date(storeClock(store.timeZone, now)).getUTCDay();
  const days = WEEK.map((day) => ({
    day,
    spans: store.openingtimes
      .filter(({ dayOfWeek }) => dayOfWeek === day)
      .map(spanOf)
      .sort(([a], [b]) => a - b),
  })).filter(({ spans }) => spans.length > 0);
  const closures = upcomingClosures(store, now).map((date) =>
    date.toLocaleDateString(locale, { timeZone: 'UTC', day: 'numeric', month: 'long' }),
  );

  return (
    <div class="hours">
      <h4>{t('hours.title')}</h4>
      {days.length > 0 && (
        <dl>
          {days.map(({ day, spans }) => (
            <div key={day} data-today={day === today}>
              <dt>{weekdayName(day, locale, 'long')}</dt>
              {spans.map(([opens, closes]) => {
                const [from, to] = [formatClock(opens, locale), formatClock(closes, locale)];
                return <dd key={opens}>{from === to && opens === 0 ? t('hours.allDay') : `${from} – ${to}`}</dd>;
              })}
            </div>
          ))}
        </dl>
      )}
      {closures.length > 0 && <p>{t('hours.closedOn', { dates: new Intl.ListFormat(locale).format(closures) })}</p>}
      {store.hoursNote && <p>{store.hoursNote}</p>}
    </div>
  );
}
