import { Checkbox, Select, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { type Choice, SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { useTiers } from '../partners/partner.ts';
import type { Orgunit } from './orgunits.ts';

interface Props {
  approval: Schemas['Approval'];
  onClose(): void;
}

/** With `merge`, the newcomer becomes part of a known dealer: `target`, or one that the user looks up. */
export function ApproveDialog({
  approval,
  merge,
  target,
  onClose,
}: Props & { merge?: boolean; target?: Orgunit }): ReactNode {
  const t = useT('approvals');
  const can = useCan();
  const format = useFormat();
  const tiers = useTiers().options;
  const { orgunitID, brand, displayname: name, contact } = approval;
  const hasUsers = (target?.partner.userCount ?? 0) > 0;
  const form = useApiForm({
    t,
    initialValues: {
      mergeInto: target?.orgunitID ?? null,
      tier: null as string | null,
      // Letting a stranger into a known dealer's company is never the default.
      giveAccess: !merge,
    },
    submit: (body) => api.post('/v1/approvals/{orgunitID}/approve', { path: { orgunitID }, body }),
    success: t('approve.done', { name }),
    onSuccess: onClose,
  });

  async function searchStores(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/stores', { query: { brand, q, approval: ['APPROVED'] } });
    return list.map(({ id, displayname, address }) => ({ id, label: `${displayname} · ${format.address(address)}` }));
  }

  return (
    <FormDialog
      form={form}
      title={t(merge ? 'merge.title' : 'approve.title', { name })}
      submitLabel={t(merge ? 'merge.submit' : 'approve')}
      onClose={onClose}
    >
      <Text>{t(merge ? 'merge.text' : `approve.${approval.kind}`)}</Text>
      {target && (
        <div>
          <Text fw={600}>{target.displayname}</Text>
          <Text c="dimmed">{format.address(target.address)}</Text>
        </div>
      )}
      {merge && !target && (
        <SearchSelect label={t('merge.target')} required search={searchStores} {...form.getInputProps('mergeInto')} />
      )}
      {can('partners.manage') && (
        <Select
          label={t('tier')}
          placeholder={t(merge ? 'tier.keep' : 'tier.none')}
          clearable
          data={tiers}
          {...form.getInputProps('tier')}
        />
      )}
      <Checkbox
        label={t('giveAccess', { email: contact.email })}
        description={merge && t(hasUsers ? 'giveAccess.hasUsers' : 'giveAccess.merge')}
        disabled={hasUsers && !can('users.write')}
        {...form.getInputProps('giveAccess', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}

export function RejectDialog({ approval: { orgunitID, displayname: name, contact }, onClose }: Props): ReactNode {
  const t = useT('approvals');
  const language = new Intl.DisplayNames(useLanguage(), { type: 'language' }).of(contact.language);
  const form = useApiForm({
    t,
    initialValues: { reason: '' },
    submit: (body) => api.post('/v1/approvals/{orgunitID}/reject', { path: { orgunitID }, body }),
    success: t('reject.done', { name }),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('reject.title', { name })} submitLabel={t('reject')} danger onClose={onClose}>
      <Textarea
        label={t('reason')}
        description={t('reject.hint', { email: contact.email, language })}
        required
        autosize
        minRows={4}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
