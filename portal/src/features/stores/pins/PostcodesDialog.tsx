import { Alert, Button, Divider, Stack, Text } from '@mantine/core';
import { IconCloudDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../api/client.ts';
import { hasCode, problemText } from '../../../api/problem.ts';
import { refreshQueries } from '../../../api/queries.ts';
import { Dialog, DialogActions } from '../../../components/Dialog.tsx';
import { FileDrop } from '../../../components/fields/FileDrop.tsx';
import { useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';

interface Props {
  country: string;
  onPlaceAgain(): unknown;
  onClose(): void;
}

export function PostcodesDialog({ country, onPlaceAgain, onClose }: Props): ReactNode {
  const t = useT('stores');
  const format = useFormat();
  const {
    mutate,
    variables: file,
    isPending,
    error,
    data: report,
  } = useMutation({
    networkMode: 'always',
    mutationFn: (body: File | null) =>
      body
        ? api.post('/v1/postcode-tables', { body })
        : api.post('/v1/postcode-tables/download', { body: { country } }),
    onSuccess: () => void refreshQueries(),
  });

  const choices = (
    <Stack>
      <Text>{t('postcodes.text')}</Text>
      {error && (
        <Alert color="red">
          {problemText(t, error)} {hasCode(error, 'unusable_postcodes') && <span lang="en">{error.message}</span>}
        </Alert>
      )}
      <Button
        leftSection={<IconCloudDownload size={16} aria-hidden />}
        loading={isPending && !file}
        disabled={isPending}
        onClick={() => mutate(null)}
      >
        {t('postcodes.download')}
      </Button>
      <Divider label={t('postcodes.or')} />
      <FileDrop accept=".txt,.zip" hint={t('postcodes.fileHint', { country })} loading={isPending} onFile={mutate} />
    </Stack>
  );
  return (
    <Dialog title={t('postcodes.title', { country: format.country(country) })} onClose={onClose}>
      {report ? (
        <>
          <Alert color="green" role="status">
            {report.countries.map(({ country: code, postcodes }) => (
              <div key={code}>
                {t('postcodes.loaded', { country: format.country(code), number: format.number(postcodes) })}
              </div>
            ))}
            {report.skipped > 0 && t('postcodes.skipped', { number: format.number(report.skipped) })}
          </Alert>
          <DialogActions>
            <Button variant="default" onClick={onClose}>
              {t('close')}
            </Button>
            <Button
              onClick={() => {
                onClose();
                onPlaceAgain();
              }}
            >
              {t('place')}
            </Button>
          </DialogActions>
        </>
      ) : (
        choices
      )}
    </Dialog>
  );
}
