import { Code, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useT } from '../../lib/texts.ts';
import { CodeChoices } from './CodeChoices.tsx';
import { SecretDialog } from './SecretDialog.tsx';

type Scope = Schemas['ApiScope']['code'];

/** A list that a key may read, by the first word of its scope. */
const FIRST_CALLS: Record<string, string> = {
  projects: '/v1/solar/projects',
  sales: '/v1/sales',
  leads: '/v1/leads',
  stores: '/v1/stores',
  partners: '/v1/partners',
  catalog: '/v1/products',
};

function KeyCreated({ created, onClose }: { created: Schemas['CreatedApiKey']; onClose(): void }): ReactNode {
  const t = useT('integrations');
  const path = created.scopes.map((scope) => FIRST_CALLS[scope.replace(/:.*/, '')]).find(Boolean);
  return (
    <SecretDialog title={t('key.created', { name: created.name })} secret={created.key} onClose={onClose}>
      {path && (
        <>
          <Text c="dimmed">{t('key.try')}</Text>
          <Code block className="integration-code">
            {`curl ${location.origin}${path} \\\n  -H 'Authorization: Bearer ${created.key}'`}
          </Code>
        </>
      )}
    </SecretDialog>
  );
}

export function KeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('integrations');
  const brand = useBrand().slug;
  const scopes = useGet('/v1/api-scopes');
  const [created, setCreated] = useState<Schemas['CreatedApiKey']>();
  const form = useApiForm({
    t,
    initialValues: { name: '', scopes: [] as Scope[] },
    submit: (body) => api.post('/v1/api-keys', { query: { brand }, body }),
    onSuccess: setCreated,
  });

  if (created) return <KeyCreated created={created} onClose={onClose} />;
  return (
    <FormDialog form={form} size="lg" title={t('key.create')} submitLabel={t('create')} onClose={onClose}>
      <TextInput
        label={t('name')}
        description={t('key.nameHint')}
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
      <Loaded query={scopes}>
        {({ list }) => (
          <CodeChoices
            label={t('scopes')}
            description={t('scopesHint')}
            codes={list.filter(({ grantable }) => grantable).map(({ code }) => code)}
            nameOf={(code) => t(`scope.${code.replace(':', '.')}`)}
            {...form.getInputProps('scopes')}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
