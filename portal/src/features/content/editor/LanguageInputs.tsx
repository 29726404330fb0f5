import { Input, SimpleGrid, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useLanguageOptions } from '../../../lib/languages.ts';
import { useT } from '../../../lib/texts.ts';

type Texts = Record<string, string>;

interface Props {
  label: string;
  maxLength: number;
  value?: Texts;
  onChange(texts: Texts): void;
  error?: ReactNode;
  'data-path'?: string;
}

/** One short text in each language. An empty one is left out of the value. */
export function LanguageInputs({ label, maxLength, value = {}, onChange, error, 'data-path': path }: Props): ReactNode {
  const t = useT('content');
  // An input stays while it is emptied.
  const [written] = useState(Object.keys(value));
  const languages = useLanguageOptions(written);
  const change = (language: string, text: string): void =>
    onChange(Object.fromEntries(Object.entries({ ...value, [language]: text }).filter(([, own]) => own.trim())));
  return (
    <Input.Wrapper label={label} labelElement="div" description={t('fallbackHint')} error={error}>
      <SimpleGrid role="group" aria-label={label} data-path={path} cols={{ base: 1, xs: 2 }} spacing="xs" my={6}>
        {languages.map(({ value: language, label: name }) => (
          <TextInput
            key={language}
            label={name}
            lang={language}
            dir="auto"
            maxLength={maxLength}
            value={value[language] ?? ''}
            onChange={({ target }) => change(language, target.value)}
          />
        ))}
      </SimpleGrid>
    </Input.Wrapper>
  );
}
