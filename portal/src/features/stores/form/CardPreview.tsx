import './card-preview.css';
import { Badge, Group, Text } from '@mantine/core';
import { IconMail, IconPhone, IconWorld } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Section } from '../../../components/page/Section.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { weekdayName } from '../../imports/weekdays.ts';
import { useTermOptions } from '../../locators/use-term-options.ts';
import { inOrder, isAllDay, isComplete, MONDAY_FIRST, type Range, type Week } from '../hours/week.ts';
import type { Draft } from './draft.ts';

function Hours({ week }: { week: Week }): ReactNode {
  const t = useT('stores');
  const { locale } = useFormat();
  const clock = (time: string): string =>
    new Date(`2023-01-01T${time}`).toLocaleTimeString(locale, { timeStyle: 'short' });
  const text = (range: Range): string =>
    isAllDay(range) ? t('hours.allDay') : `${clock(range.from)}–${clock(range.to)}`;
  const days = MONDAY_FIRST.map((day) => ({ day, ranges: inOrder(week[day] ?? []).filter(isComplete) }));
  const open = days.filter(({ ranges }) => ranges.length > 0);
  if (open.length === 0) return null;
  return (
    <dl>
      {open.map(({ day, ranges }) => (
        <div key={day}>
          <dt>{weekdayName(day, locale)}</dt>
          <dd>{ranges.map(text).join('\n')}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the locator's card will say, as it is being typed. */
export function CardPreview({ draft, tier }: { draft: Draft; tier?: string | null }): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const { categories, services, tiers } = useTermOptions();
  const badges = [
    ...tiers.filter(({ value }) => value === tier),
    ...categories.filter(({ value }) => draft.categories.includes(value)),
    ...services.filter(({ value }) => draft.services.includes(value)),
  ];
  const contacts = [
    { Icon: IconPhone, kind: 'phone', text: draft.phone },
    { Icon: IconMail, kind: 'email', text: draft.email },
    { Icon: IconWorld, kind: 'homepage', text: draft.homepage.replace(/^https?:\/\/|\/$/g, '') },
  ].filter(({ text }) => text.trim());

  return (
    <Section title={t('preview')} description={t('preview.hint')}>
      <div className="card-preview">
        {draft.image && <img src={draft.image} alt="" referrerPolicy="no-referrer" />}
        <div>
          <Text fw={650} size="md" c={draft.displayname ? undefined : 'dimmed'}>
            {draft.displayname || t('name')}
          </Text>
          <Text c="dimmed">{format.address(draft.address)}</Text>
        </div>
        {badges.length > 0 && (
          <Group gap={6}>
            {badges.map(({ value, label }) => (
              <Badge key={value} color="gray">
                {label}
              </Badge>
            ))}
          </Group>
        )}
        {contacts.map(({ Icon, kind, text }) => (
          <Group key={kind} gap={8} wrap="nowrap">
            <Icon size={16} aria-hidden />
            {text}
          </Group>
        ))}
        {draft.description && <Text>{draft.description}</Text>}
        <Hours week={draft.week} />
        {draft.hoursNote && <Text c="dimmed">{draft.hoursNote}</Text>}
      </div>
    </Section>
  );
}
