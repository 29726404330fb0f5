import { Alert, Button, Group, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useCan, useSession } from '../../app/session.ts';
import { DateField } from '../../components/fields/DateField.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { TONE_COLORS } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { CERTIFICATION_TONES, type Relation } from './partner.ts';

interface Props {
  partnerID: number;
  relation: Relation;
}

interface AnswerProps {
  path: { id: number; brand: string };
  onClose(): void;
}

function ConfirmDialog({ path, onClose }: AnswerProps): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const form = useApiForm({
    t,
    initialValues: { certifiedOn: null as string | null },
    submit: ({ certifiedOn }) =>
      api.post('/v1/partners/{id}/brands/{brand}/recertification/confirm', {
        path,
        body: { certifiedOn: certifiedOn ?? undefined },
      }),
    success: ({ certifiedUntil }) => t('renewed', { date: format.date(certifiedUntil) }),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('renew')} submitLabel={t('renew')} size="sm" onClose={onClose}>
      <DateField label={t('field.certifiedOn')} description={t('renew.hint')} {...form.getInputProps('certifiedOn')} />
    </FormDialog>
  );
}

function DeclineDialog({ path, onClose }: AnswerProps): ReactNode {
  const t = useT('partners');
  const form = useApiForm({
    t,
    initialValues: { reason: '' },
    submit: (body) => api.post('/v1/partners/{id}/brands/{brand}/recertification/decline', { path, body }),
    success: t('declined'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('decline.title')} submitLabel={t('decline')} danger onClose={onClose}>
      <Textarea
        label={t('decline.reason')}
        description={t('decline.hint')}
        required
        rows={4}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}

function OpenRequest({ partnerID, relation }: Props): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const [answer, setAnswer] = useState<'confirm' | 'decline'>();
  const dialog = { path: { id: partnerID, brand: relation.brand }, onClose: () => setAnswer(undefined) };
  return (
    <>
      <Alert color="blue" role="status">
        {t('requested.text', { date: format.date(relation.recertificationRequestedAt) })}
        {useCan()('partners.manage') && (
          <Group gap="xs" mt="sm">
            <Button onClick={() => setAnswer('confirm')}>{t('renew')}</Button>
            <Button variant="default" onClick={() => setAnswer('decline')}>
              {t('decline')}
            </Button>
          </Group>
        )}
      </Alert>
      {answer === 'confirm' && <ConfirmDialog {...dialog} />}
      {answer === 'decline' && <DeclineDialog {...dialog} />}
    </>
  );
}

/** Warns of a certification's end, and offers the next step: the partner asks, and staff answer. */
export function CertificationNotice({ partnerID, relation }: Props): ReactNode {
  const t = useT('partners');
  const format = useFormat();
  const { isStaff } = useSession();
  const can = useCan();
  const { run, running } = useAction(t);
  const { certificationStatus: status, certifiedUntil, brand } = relation;
  if (relation.recertificationRequestedAt) return <OpenRequest partnerID={partnerID} relation={relation} />;
  if (status === 'NONE') return null;

  const ask = (): Promise<boolean> =>
    run(() => api.post('/v1/partners/{id}/brands/{brand}/recertification', { path: { id: partnerID, brand } }), {
      confirm: { title: t('recertify.title'), text: t('recertify.text'), confirmLabel: t('recertify.send') },
      success: t('recertify.sent'),
    });
  return (
    <>
      {status !== 'VALID' && (
        <Alert color={TONE_COLORS[CERTIFICATION_TONES[status]]} role="status">
          {t(`notice.${status}`, { date: format.date(certifiedUntil) })}
        </Alert>
      )}
      {!isStaff && can('partners.write') && (
        <div>
          <Button variant="default" loading={running} onClick={ask}>
            {t('recertify')}
          </Button>
        </div>
      )}
    </>
  );
}
