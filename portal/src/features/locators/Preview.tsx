import { Alert, SegmentedControl, Skeleton, Text } from '@mantine/core';
import { useDebouncedValue, useElementSize } from '@mantine/hooks';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type HTMLAttributes, type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { hasCode, problemText } from '../../api/problem.ts';
import { isColor } from '../../components/fields/ColorField.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { usePhone } from '../../lib/use-phone.ts';
import { bodyOf, type Draft } from './draft.ts';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'dealer-locator': HTMLAttributes<HTMLElement> & { config: string; consent: string };
    }
  }
}

/** The widget needs 768 px for its wide layout. In a narrower box it is scaled down. */
const WIDE = 860;

function usePreview(draft: Draft): UseQueryResult<{ config: string; total: number }> {
  // Another `config` starts the widget afresh, so what needs none stays out.
  const { name, slug, primaryColor, secondaryColor, ...selection } = bodyOf(draft);
  const [settled] = useDebouncedValue(JSON.stringify(selection), 300);
  return useQuery({
    queryKey: ['locator-preview', settled],
    async queryFn({ signal }) {
      const { config } = await api.post('/v1/locators/previews', { body: JSON.parse(settled), signal });
      const { total } = await api.get('/v1/consumer/trader', { query: { config, limit: 0 }, signal });
      return { config, total };
    },
    staleTime: 3_600_000,
    placeholderData: keepPreviousData,
  });
}

/** The real widget, showing the draft. */
export function Preview({ draft }: { draft: Draft }): ReactNode {
  const t = useT('locators');
  const format = useFormat();
  const onPhone = usePhone();
  const [chosenDevice, setDevice] = useState('desktop');
  const device = onPhone ? 'phone' : chosenDevice;
  const { ref, width } = useElementSize();
  const { data, error } = usePreview(draft);

  const style = {
    zoom: device === 'desktop' && width > 0 ? Math.min(1, width / WIDE) : 1,
    '--dealer-locator-primary': isColor(draft.primaryColor) ? draft.primaryColor : undefined,
    '--dealer-locator-secondary': isColor(draft.secondaryColor) ? draft.secondaryColor : undefined,
  };
  const count = (
    <span role="status">
      {data && (data.total > 0 ? t('preview.count', { number: format.number(data.total) }) : t('preview.none'))}
    </span>
  );
  const devices = !onPhone && (
    <SegmentedControl
      aria-label={t('preview.device')}
      data={optionsOf(t, 'preview', ['desktop', 'phone'])}
      value={device}
      onChange={setDevice}
    />
  );
  return (
    <div className="builder-preview">
      <Section title={t('preview')} description={count} actions={devices}>
        <script async src="/widget.js" />
        <div ref={ref} className="builder-screen" data-device={device}>
          {data && <dealer-locator config={data.config} consent="external" style={style} />}
          {!data && !error && <Skeleton h="100%" />}
          {error && (
            <Alert color="yellow">
              {hasCode(error, 'invalid_input') ? t('preview.invalid') : problemText(t, error)}
            </Alert>
          )}
        </div>
        <Text c="dimmed" size="xs">
          {t('preview.real')}
        </Text>
      </Section>
    </div>
  );
}
