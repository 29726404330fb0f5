import { Button, SegmentedControl, SimpleGrid, Text, TextInput } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { AddressFields } from '../../components/fields/AddressFields.tsx';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { type Consumer, type ConsumerForm, consumerBody, consumerValues } from './consumer-values.ts';
import { MoreFields } from './MoreFields.tsx';

const ALWAYS_SHOWN = /^(company|person\.(firstname|lastname|email|phone|address\..+))$/;

interface Props {
  /** Null for a new one. */
  consumer: Consumer | null;
  /** Proposed for a new address. */
  country?: string;
  /** What else a change does. */
  note?: string;
  /** Stores it, by itself or as the `consumer` of another record. */
  save(consumer: ConsumerForm): Promise<unknown>;
  onClose(): void;
}

export function ConsumerDialog({ consumer, country, note, save, onClose }: Props): ReactNode {
  const t = useT('consumers');
  const [showsAll, setShowsAll] = useState(false);
  const form = useApiForm({
    t,
    initialValues: consumerValues(consumer, country),
    submit: (values) => save(consumerBody(values)),
    fieldOf: (field) => field.replace(/^consumer\./, ''),
    onFaults: (fields) => setShowsAll(showsAll || fields.some((field) => !ALWAYS_SHOWN.test(field))),
    onSuccess: onClose,
  });
  const isBusiness = form.values.type === 'BUSINESS';
  const types = optionsOf(t, 'type', ['PRIVATE', 'BUSINESS']);
  // The browser would offer the installer's own name and address.
  const input = (path: string) => ({ ...form.getInputProps(path), autoComplete: 'off' });
  return (
    <FormDialog form={form} title={t(consumer ? 'editConsumer' : 'newConsumer')} onClose={onClose}>
      {note && <Text c="dimmed">{note}</Text>}
      <SegmentedControl aria-label={t('type')} data={types} {...form.getInputProps('type')} />
      {isBusiness && <TextInput label={t('company')} required {...input('company')} />}
      <SimpleGrid cols={2}>
        <TextInput label={t('firstname')} autoCapitalize="words" data-autofocus {...input('person.firstname')} />
        <TextInput label={t('lastname')} autoCapitalize="words" required={!isBusiness} {...input('person.lastname')} />
      </SimpleGrid>
      <FieldRow>
        <TextInput label={t('email')} type="email" {...input('person.email')} />
        <TextInput label={t('phone')} type="tel" {...input('person.phone')} />
      </FieldRow>
      <AddressFields form={{ getInputProps: input }} path="person.address" required={[]} />
      {showsAll ? (
        <MoreFields form={form} />
      ) : (
        <Button
          variant="subtle"
          rightSection={<IconChevronDown size={16} aria-hidden />}
          onClick={() => setShowsAll(true)}
        >
          {t('more')}
        </Button>
      )}
    </FormDialog>
  );
}
