import { Button, MultiSelect, Select, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUserPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Body, Schemas } from '../../api/types.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useLanguageOptions } from '../../lib/languages.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { RolePicker } from './RolePicker.tsx';

type RoleCodes = Body<'post', '/v1/users'>['roles'];

interface Props {
  /** Without one, a new user is invited. */
  user?: Schemas['User'];
  /** The user's company. Staff have none. */
  partnerID?: number;
  onClose(): void;
}

export function UserDialog({ user, partnerID, onClose }: Props): ReactNode {
  const t = useT('users');
  const session = useSession();
  const brand = useBrand();
  const language = useLanguage();
  const languages = useLanguageOptions();
  const roles = useGet('/v1/roles').data?.list ?? [];

  const form = useApiForm({
    t,
    initialValues: {
      firstname: user?.firstname ?? '',
      lastname: user?.lastname ?? '',
      email: user?.email ?? '',
      preferredLanguage: user?.preferredLanguage ?? language,
      roles: (user?.roles ?? []) as RoleCodes,
      brands: user?.brands.length ? user.brands : [brand.slug],
    },
    submit: ({ email, ...body }) =>
      user
        ? api.patch('/v1/users/{id}', { path: { id: user.id }, body })
        : api.post('/v1/users', { body: { ...body, email, partnerID } }),
    success: ({ email }) => (user ? t('saved') : t('invited', { email })),
    onSuccess: onClose,
  });

  const chosen = roles.filter(({ code }) => form.values.roles.some((role) => role === code));
  const isTiedToBrands =
    chosen.some(({ reach }) => reach === 'BRANDS' || reach === 'ASSIGNED') &&
    !chosen.some(({ reach }) => reach === 'ALL');

  return (
    <FormDialog
      form={form}
      title={t(user ? 'editUser' : 'invite')}
      submitLabel={t(user ? 'save' : 'sendInvitation')}
      onClose={onClose}
    >
      <FieldRow>
        <TextInput label={t('firstname')} required data-autofocus {...form.getInputProps('firstname')} />
        <TextInput label={t('lastname')} required {...form.getInputProps('lastname')} />
      </FieldRow>
      <FieldRow>
        <TextInput
          label={t('email')}
          type="email"
          required
          readOnly={Boolean(user)}
          variant={user && 'filled'}
          {...form.getInputProps('email')}
        />
        <Select label={t('language')} data={languages} {...form.getInputProps('preferredLanguage')} />
      </FieldRow>
      <RolePicker roles={roles} forPartner={Boolean(partnerID)} {...form.getInputProps('roles')} />
      {isTiedToBrands && (
        <MultiSelect
          label={t('brands')}
          required
          data={session.brands.map(({ slug, name }) => ({ value: slug, label: name }))}
          {...form.getInputProps('brands')}
        />
      )}
    </FormDialog>
  );
}

export function InviteButton({ partnerID }: { partnerID?: number }): ReactNode {
  const t = useT('users');
  const [opened, { open, close }] = useDisclosure();
  if (!useCan()('users.write')) return null;
  return (
    <>
      <Button leftSection={<IconUserPlus size={16} aria-hidden />} onClick={open}>
        {t('invite')}
      </Button>
      {opened && <UserDialog partnerID={partnerID} onClose={close} />}
    </>
  );
}
