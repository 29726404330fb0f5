import { Anchor, Code, Image, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Answer, Schemas } from '../../api/types.ts';
import { useSession } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useT } from '../../lib/texts.ts';
import { CurrentPassword } from './SecurityDialogs.tsx';

type Offer = Answer<'post', '/v1/trader/profile/authenticator/offer'>;

export function useWayOfCode(): Schemas['Profile']['signInCode'] {
  const { user, codeRequired } = useSession();
  return user.signInCode === 'OFF' && codeRequired ? 'EMAIL' : user.signInCode;
}

function AppKey({ offer }: { offer: Offer }): ReactNode {
  const t = useT('profile');
  return (
    <Stack gap="xs" align="center" ta="center">
      <Text>{t('app.scan')}</Text>
      <Image src={offer.qrCode} alt={t('app.qrCode')} w={196} h={196} />
      <Code dir="ltr">{offer.secret.replace(/.{4}(?!$)/g, '$& ')}</Code>
      <Anchor href={offer.uri} hiddenFrom="sm">
        {t('app.open')}
      </Anchor>
    </Stack>
  );
}

export function SignInCodeDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT('profile');
  const { codeRequired, mailConfigured, smsAvailable } = useSession();
  const offer = useQuery({
    queryKey: ['authenticator-offer'],
    queryFn: () => api.post('/v1/trader/profile/authenticator/offer'),
    // A reload of the page's data must not swap a key that was already scanned.
    staleTime: 'static',
    gcTime: 0,
  });
  const form = useApiForm({
    t,
    initialValues: { signInCode: useWayOfCode(), code: '', currentPassword: '' },
    submit: ({ signInCode, code, currentPassword }) =>
      signInCode === 'APP'
        ? api.put('/v1/trader/profile/authenticator', {
            body: { secret: offer.data?.secret ?? '', code: code.replace(/\s/g, ''), currentPassword },
          })
        : api.post('/v1/trader/profile/personal-details', { body: { signInCode, currentPassword } }),
    success: t('saved'),
    onSuccess: onClose,
  });
  const way = (value: string): ReactNode => (
    <Radio value={value} label={t(`way.${value}`)} description={t(`wayHint.${value}`)} />
  );
  return (
    <FormDialog form={form} size="sm" title={t('signInCode')} onClose={onClose}>
      <Radio.Group label={t('signInCodeQuestion')} {...form.getInputProps('signInCode')}>
        <Stack gap="xs" my="xs">
          {!codeRequired && <Radio value="OFF" label={t('way.OFF')} />}
          {way('APP')}
          {mailConfigured && way('EMAIL')}
          {smsAvailable && way('SMS')}
        </Stack>
      </Radio.Group>
      {form.values.signInCode === 'APP' && (
        <>
          <Loaded query={offer}>{(data) => <AppKey offer={data} />}</Loaded>
          <TextInput
            label={t('app.code')}
            required
            inputMode="numeric"
            autoComplete="one-time-code"
            {...form.getInputProps('code')}
          />
        </>
      )}
      <CurrentPassword {...form.getInputProps('currentPassword')} />
    </FormDialog>
  );
}
