import { Group, Input, Text } from '@mantine/core';
import { IconLanguage } from '@tabler/icons-react';
import { Outlet } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useLanguageOptions } from '../lib/languages.ts';
import { setLanguage, useLanguage, useT } from '../lib/texts.ts';
import { BrandMark } from './BrandMark.tsx';
import { Footer } from './Footer.tsx';
import { useLook } from './use-look.ts';

const PIN = 'M0 0c-5-7-14-14-14-24a14 14 0 0 1 28 0c0 10-9 17-14 24zm0-29a5 5 0 1 0 0 10 5 5 0 0 0 0-10z';
const NEIGHBOURS = ['-118 -52', '72 -96', '-74 78', '88 54', '-46 -128'];

function Poster(): ReactNode {
  const t = useT();
  return (
    <aside className="public-poster">
      <svg viewBox="-250 -250 500 500" aria-hidden="true" fill="currentColor" fillRule="evenodd">
        {[44, 92, 142, 196].map((radius) => (
          <circle key={radius} r={radius} fill="none" stroke="#fff" strokeWidth={0.7} opacity={0.3 - radius / 800} />
        ))}
        {NEIGHBOURS.map((place) => (
          <path key={place} d={PIN} transform={`translate(${place}) scale(.5)`} fill="#fff" opacity={0.45} />
        ))}
        <path d={PIN} transform="translate(0 4) scale(1.5)" />
      </svg>
      <p>{t('poster.title')}</p>
      <p>{t('poster.text')}</p>
    </aside>
  );
}

export function PublicLayout(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const languages = useLanguageOptions();
  const { name } = useLook();
  return (
    <div className="public-layout">
      <Poster />
      <div className="public-side">
        <Group component="header" justify="space-between" wrap="nowrap">
          <Group gap="xs" wrap="nowrap">
            <BrandMark name={name} />
            <Text fw={650} size="md">
              {name}
            </Text>
          </Group>
          <Input
            component="select"
            pointer
            flex="none"
            aria-label={t('language')}
            leftSection={<IconLanguage size={16} aria-hidden />}
            value={language}
            onChange={(event) => setLanguage(event.currentTarget.value)}
          >
            {languages.map(({ value, label }) => (
              <option key={value} value={value} lang={value}>
                {label}
              </option>
            ))}
          </Input>
        </Group>
        <main>
          <Outlet />
        </main>
        <Footer />
      </div>
    </div>
  );
}
