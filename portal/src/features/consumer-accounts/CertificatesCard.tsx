import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { download } from '../../api/download.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Terms } from '../certificates/Terms.tsx';

function OwnCertificate({ certificate }: { certificate: Schemas['OwnCertificate'] }): ReactNode {
  const t = useT('consumer-accounts');
  const format = useFormat();
  const { run, running } = useAction(t);
  const { id, number, brandName, city, size, installerName, installationDate, terms } = certificate;
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <Stack gap={4} align="start">
        <Text fw={600}>{[brandName, `${format.number(size)} kWp`, city].filter(Boolean).join(' · ')}</Text>
        <Text c="dimmed">
          {t('certificates.installed', { date: format.date(installationDate), installer: installerName })}
        </Text>
        <Button
          variant="default"
          mt={4}
          loading={running}
          leftSection={<IconDownload size={16} aria-hidden />}
          onClick={() => run(() => download('/v1/consumer/certificates/{id}/file', { path: { id } }))}
        >
          {t('certificates.download', { number })}
        </Button>
      </Stack>
      <Stack gap="xs">
        <Terms terms={terms} />
      </Stack>
    </SimpleGrid>
  );
}

export default function CertificatesCard(): ReactNode {
  const t = useT('consumer-accounts');
  const certificates = useGet('/v1/consumer/certificates').data?.list;
  if (!certificates?.length) return null;
  return (
    <Section title={t('certificates.title')}>
      {certificates.map((certificate) => (
        <OwnCertificate key={certificate.id} certificate={certificate} />
      ))}
    </Section>
  );
}
