import { Alert, Button, Checkbox, Stack, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { ApiError } from '../../api/problem.ts';
import type { Body } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { Form } from '../../components/form/Form.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useT } from '../../lib/texts.ts';
import { type Result, TakeOverResults } from './TakeOverResults.tsx';

type Options = Partial<Body<'post', '/v1/take-over-invitations'>>;
type Invite = (options: Options) => Promise<Result[]>;

interface Props {
  /** Stores or partners. */
  orgunitIDs: number[];
  onClose(): void;
  /** Called as the dialog closes, if it has sent invitations. */
  onInvited?(): void;
}

const Buttons = ({
  onClose,
  label,
  ...submit
}: {
  onClose(): void;
  label: string;
  loading: boolean;
  disabled?: boolean;
}): ReactNode => (
  <DialogActions>
    <Button variant="default" onClick={onClose}>
      {useT()('cancel')}
    </Button>
    <Button type="submit" {...submit}>
      {label}
    </Button>
  </DialogActions>
);

function Single({ dealer, invite, onClose }: { dealer: Result; invite: Invite; onClose(): void }): ReactNode {
  const t = useT('approvals');
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { email: dealer.email ?? '' },
    async submit({ email }) {
      const [{ result } = dealer] = await invite({ email, resend: true });
      if (result === 'INVITED') return email;
      throw new ApiError(422, 'invalid_input', '', [{ pointer: '/email', code: result, detail: t(`hint.${result}`) }]);
    },
    success: (email) => t('invite.sentTo', { email }),
    onSuccess: onClose,
  });
  const disabled = ['HAS_USERS', 'SHARED_COMPANY', 'NOT_APPROVED', 'NOT_FOUND'].includes(dealer.result);
  const label = t(dealer.result === 'ALREADY_INVITED' ? 'invite.again' : 'invite.send');
  return (
    <Form
      form={form}
      footer={<Buttons onClose={onClose} label={label} loading={form.submitting} disabled={disabled} />}
    >
      <Text fw={600}>{dealer.displayname}</Text>
      {dealer.result !== 'INVITED' && <Alert color={disabled ? 'yellow' : 'blue'}>{t(`hint.${dealer.result}`)}</Alert>}
      {!disabled && <TextInput label={t('email')} type="email" required {...form.getInputProps('email')} />}
    </Form>
  );
}

function Invitations({ orgunitIDs, onClose, onInvited }: Props): ReactNode {
  const t = useT('approvals');
  const query = { brand: useBrand().slug };
  const [resend, setResend] = useState(false);
  const [sent, setSent] = useState<Result[]>();
  const invite: Invite = async (options) =>
    (await api.post('/v1/take-over-invitations', { query, body: { orgunitIDs, ...options } })).list;
  const preview = useQuery({
    queryKey: ['take-over', query, orgunitIDs, resend],
    queryFn: () => invite({ resend, dryRun: true }),
    placeholderData: keepPreviousData,
    enabled: !sent,
    gcTime: 0,
  });
  const form = useApiForm({ t, initialValues: {}, submit: () => invite({ resend }), onSuccess: setSent });

  function finish(): void {
    onInvited?.();
    onClose();
  }

  function content(results: Result[]): ReactNode {
    const [only] = results;
    if (only && results.length === 1) return <Single dealer={only} invite={invite} onClose={onClose} />;
    const number = results.filter(({ result }) => result === 'INVITED').length;
    const label = t('invite.sendMany', { number });
    return (
      <Form
        form={form}
        footer={<Buttons onClose={onClose} label={label} loading={form.submitting} disabled={number === 0} />}
      >
        <TakeOverResults results={results} preview />
        {(resend || results.some(({ result }) => result === 'ALREADY_INVITED')) && (
          <Checkbox label={t('invite.resend')} checked={resend} onChange={() => setResend(!resend)} />
        )}
      </Form>
    );
  }

  return (
    <Dialog title={t('invite')} onClose={sent ? finish : onClose}>
      {sent ? (
        <div role="status">
          <TakeOverResults results={sent} />
          <DialogActions>
            <Button autoFocus onClick={finish}>
              {t('close')}
            </Button>
          </DialogActions>
        </div>
      ) : (
        <Stack>
          <Text c="dimmed">{t('invite.intro')}</Text>
          <Loaded query={preview}>{content}</Loaded>
        </Stack>
      )}
    </Dialog>
  );
}

/** Shows what would happen to each dealer, and then invites them. It is open while it is rendered. */
export const TakeOverDialog = (props: Props): ReactNode => (
  <Suspense>
    <Invitations {...props} />
  </Suspense>
);
