import { Anchor, Select, type SelectProps, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import { useBrand, useSession } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

interface Named {
  id: number;
  name: string;
  status?: string;
}

interface Situation {
  /** Offers only those that serve it. */
  country?: string;
  /** For staff: whom they choose for. With it they can propose, too. */
  installerID?: number;
}

interface Props extends Situation, Omit<SelectProps, 'data' | 'value' | 'defaultValue' | 'onChange'> {
  value?: number | null;
  onChange(id: number | null): void;
  /** Names the one that is chosen at the start, which may be archived or serve another country. */
  known?: Named | null;
  /** Neither offers nor takes proposals. */
  listedOnly?: boolean;
  /** One that is not offered. */
  except?: number;
}

function ProposeDialog(props: Situation & { onProposed(distributor: Named): void; onClose(): void }): ReactNode {
  const { country, installerID, onProposed, onClose } = props;
  const t = useT('distributors');
  const query = { brand: useBrand().slug, installerID };
  const form = useApiForm({
    t,
    initialValues: { name: '' },
    submit: ({ name }) =>
      api.post('/v1/solar/distributors/proposals', { query, body: { name, country: country || undefined } }),
    onSuccess(distributor) {
      onProposed(distributor);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t('propose.title')} submitLabel={t('propose.submit')} size="sm" onClose={onClose}>
      <Text>{t('propose.text')}</Text>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
    </FormDialog>
  );
}

/** Chooses a distributor by id, and lets an installer name one that is not listed. */
export function DistributorSelect(props: Props): ReactNode {
  const { value, onChange, known, country, installerID, listedOnly, except, ...select } = props;
  const t = useT('distributors');
  const { partner, permissions } = useSession();
  const mayPropose = partner ? !permissions.includes('deliveries.write') : Boolean(installerID);
  const [proposing, setProposing] = useState(false);
  const [proposed, setProposed] = useState<Named>();
  const offered = useGet('/v1/solar/distributors', {
    query: { brand: useBrand().slug, country, installerID, status: listedOnly ? ['LISTED'] : undefined, limit: 1000 },
  });
  const list = offered.data?.list.filter(({ id }) => id !== except) ?? [];
  const chosen = [proposed, known].find((one) => one && one.id === value && !list.some(({ id }) => id === value));
  const none = t(offered.isPending ? 'loading' : country && list.length === 0 ? 'noneInCountry' : 'nothingFound');

  function take(distributor: Named): void {
    setProposed(distributor);
    onChange(distributor.id);
  }

  return (
    <Stack gap={4}>
      <Select
        label={t('distributor')}
        searchable
        selectFirstOptionOnChange
        allowDeselect={false}
        clearable={!select.required}
        nothingFoundMessage={offered.error ? problemText(t, offered.error) : none}
        {...select}
        data={[...(chosen ? [chosen] : []), ...list].map(({ id, name, status }) => ({
          value: `${id}`,
          label: status === 'PROPOSED' ? t('proposedName', { name }) : name,
        }))}
        value={value ? `${value}` : null}
        onChange={(id) => onChange(id ? Number(id) : null)}
      />
      {!listedOnly && !select.disabled && mayPropose && (
        <Anchor component="button" type="button" size="sm" w="fit-content" py={2} onClick={() => setProposing(true)}>
          {t('notListed')}
        </Anchor>
      )}
      {proposing && (
        <ProposeDialog {...{ country, installerID }} onProposed={take} onClose={() => setProposing(false)} />
      )}
    </Stack>
  );
}
