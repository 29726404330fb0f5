import { TextInput } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { slugOf } from '../../lib/slug.ts';
import type { Translate } from '../../lib/texts.ts';
import type { ApiForm } from '../form/use-api-form.ts';

interface Props<Values> {
  form: ApiForm<Values>;
  /** Has the texts `slug`, `slug.help` and `slug.renaming`. */
  t: Translate;
  /** A new record's slug follows its name until it is changed by hand. */
  isNew: boolean;
  nameHelp?: string;
}

export function NameAndSlugFields<Values extends { name: string; slug: string }>(props: Props<Values>): ReactNode {
  const { form, t, isNew, nameHelp } = props;
  const { name, slug } = form.values;
  const nameInput = form.getInputProps('name');
  const slugInput = form.getInputProps('slug');

  function rename({ target }: ChangeEvent<HTMLInputElement>): void {
    nameInput.onChange(target.value);
    if (isNew && slug === slugOf(name)) slugInput.onChange(slugOf(target.value));
  }

  return (
    <>
      <TextInput label={t('name')} description={nameHelp} required data-autofocus {...nameInput} onChange={rename} />
      <TextInput
        label={t('slug')}
        description={t(isNew ? 'slug.help' : 'slug.renaming')}
        required
        leftSection="/"
        autoCapitalize="none"
        spellCheck={false}
        {...slugInput}
      />
    </>
  );
}
