import { Alert, Anchor, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { IconDownload, IconSend } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { download } from '../../api/download.ts';
import { ApiError, hasCode } from '../../api/problem.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan } from '../../app/session.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { CertificateStatus } from './CertificateStatus.tsx';
import { SendDialog } from './SendDialog.tsx';
import { Terms } from './Terms.tsx';

type Certificate = Schemas['CertificateDetails'];

const MAIL_CHECK_MS = 10_000;

/** The latest mail to each recipient. */
const latestMailings = ({ mailings }: Certificate): Certificate['mailings'] =>
  mailings.filter((mailing) => mailing === mailings.find(({ recipient }) => recipient === mailing.recipient));

const awaitsMail = (certificate?: Certificate): boolean =>
  certificate?.status === 'VALID' && latestMailings(certificate).some(({ status }) => status === 'WAITING');

function Valid({ certificate }: { certificate: Certificate }): ReactNode {
  const t = useT('certificates');
  const format = useFormat();
  const can = useCan();
  const { run, running } = useAction(t);
  const [sending, setSending] = useState(false);
  const [drawingFailed, setDrawingFailed] = useState(false);
  const { id } = certificate.project;

  async function save(): Promise<void> {
    setDrawingFailed(false);
    await download('/v1/solar/projects/{id}/certificate', { path: { id } }).catch((error) => {
      if (!(error instanceof ApiError && error.status >= 500)) throw error;
      setDrawingFailed(true);
    });
  }

  return (
    <>
      <Terms terms={certificate.terms} />
      {drawingFailed && <Alert color="yellow">{t('followsLater')}</Alert>}
      <Group gap="xs">
        <Button loading={running} leftSection={<IconDownload size={16} aria-hidden />} onClick={() => run(save)}>
          {t('downloadPdf')}
        </Button>
        {can('projects.write') && (
          <Button variant="default" leftSection={<IconSend size={16} aria-hidden />} onClick={() => setSending(true)}>
            {t('send')}
          </Button>
        )}
      </Group>
      <Stack gap={2} align="start">
        {latestMailings(certificate).map(({ recipient, status, sentAt }) => (
          <Text key={recipient} fz={13} c={status === 'REFUSED' ? 'red' : 'dimmed'}>
            {t(`mail.${status}`, { recipient: t(`recipient.${recipient}`), when: format.dateTime(sentAt) })}
          </Text>
        ))}
        <Anchor href={certificate.verifyUrl} target="_blank" fz={13} py={4}>
          {t('publicCheck')}
        </Anchor>
      </Stack>
      {sending && <SendDialog projectID={id} onClose={() => setSending(false)} />}
    </>
  );
}

function Versions({ versions }: { versions: Certificate[] }): ReactNode {
  const t = useT('certificates');
  const format = useFormat();
  return (
    <>
      <Divider />
      <Stack component="ul" aria-label={t('versions')} gap="xs" m={0} p={0}>
        {versions.map(({ id, version, status, reasons, issuedAt }) => (
          <Group component="li" key={id} justify="space-between" align="start" gap="xs" wrap="nowrap">
            <div>
              <Text>
                {t('version', { version })} · {format.date(issuedAt)}
              </Text>
              <Text c="dimmed" fz={13}>
                {reasons.map((reason) => t(`reason.${reason}`)).join(' · ')}
              </Text>
            </div>
            <CertificateStatus status={status} />
          </Group>
        ))}
      </Stack>
    </>
  );
}

function Card({ projectID }: { projectID: number }): ReactNode {
  const t = useT('certificates');
  const format = useFormat();
  const query = useGet(
    '/v1/solar/projects/{id}/certificate/versions',
    { path: { id: projectID } },
    { refetchInterval: ({ state }) => awaitsMail(state.data?.list[0]) && MAIL_CHECK_MS },
  );
  if (hasCode(query.error, 'not_found') || query.data?.total === 0) return null;
  const latest = query.data?.list[0];
  return (
    <Section
      title={t('certificate')}
      description={latest && t('numbered', { number: latest.number, date: format.date(latest.issuedAt) })}
      actions={latest && <CertificateStatus status={latest.status} />}
    >
      <Loaded query={query}>
        {({ list }) => (
          <>
            {latest?.status === 'VALID' ? (
              <Valid certificate={latest} />
            ) : (
              <Text c="dimmed">{t('revokedOn', { date: format.date(latest?.endedAt) })}</Text>
            )}
            {list.length > 1 && <Versions versions={list} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}

/** Shows nothing for a draft, or to a distributor who may not see the consumer's address. */
export const CertificateCard = ({ projectID }: { projectID: number }): ReactNode => (
  // The project's page stays in view while this feature's texts load.
  <Suspense>
    <Card projectID={projectID} />
  </Suspense>
);
