import { Button, Fieldset, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { AddressFields } from '../../../components/fields/AddressFields.tsx';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import { addressBody, addressValues, emptied, filled } from '../../consumers/consumer-values.ts';
import { changeProject, type Project } from '../project.ts';
import { useCountry } from './use-country.ts';

/** The API fills a missing name with `N/A`. */
export function contactOf({ installationSite }: Project): Record<'firstname' | 'lastname' | 'email' | 'phone', string> {
  const { firstname, lastname, ...reach } = filled(installationSite?.person, [
    'firstname',
    'lastname',
    'email',
    'phone',
  ]);
  const real = (name: string): string => (name === 'N/A' ? '' : name);
  return { ...reach, firstname: real(firstname), lastname: real(lastname) };
}

export function SiteDialog({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const t = useT('projects');
  const site = project.installationSite;
  const home = project.consumer?.person.address;
  const form = useApiForm({
    t,
    initialValues: {
      address: addressValues(site?.address, useCountry(project)),
      company: site?.company ?? '',
      person: contactOf(project),
    },
    fieldOf: (field) => field.replace('installationSite.', ''),
    submit: ({ address, company, person }) =>
      changeProject(project.id, {
        installationSite: {
          address: addressBody(address),
          company: orNull(company),
          person: Object.values(person).some(Boolean) ? { ...site?.person, ...emptied(person) } : null,
        },
      }),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('site')} onClose={onClose}>
      {home?.street && (
        <Button variant="default" onClick={() => form.setFieldValue('address', addressValues(home))}>
          {t('site.copy')}
        </Button>
      )}
      <AddressFields form={form} required={['country', 'street', 'city']} />
      <Fieldset legend={t('site.contact')}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label={t('firstname')} {...form.getInputProps('person.firstname')} />
          <TextInput label={t('lastname')} {...form.getInputProps('person.lastname')} />
          <TextInput label={t('email')} type="email" {...form.getInputProps('person.email')} />
          <TextInput label={t('phone')} type="tel" {...form.getInputProps('person.phone')} />
          <TextInput label={t('company')} {...form.getInputProps('company')} />
        </SimpleGrid>
      </Fieldset>
    </FormDialog>
  );
}
