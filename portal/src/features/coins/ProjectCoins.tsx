import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { LoadFailure } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { CoinStatus } from './CoinStatus.tsx';
import { useCoinFormat } from './coins.ts';
import { TransactionDialog } from './TransactionDialog.tsx';
import { awaitsReview, useReview } from './use-review.tsx';

type Status = Schemas['ProjectCoins'];

const Warning = ({ children }: { children: ReactNode }): ReactNode => (
  <Alert color="yellow" role="note" py="xs" icon={<IconAlertTriangle size={18} aria-hidden />}>
    {children}
  </Alert>
);

function StaffTools({ status }: { status: Status }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const review = useReview();
  const [adjusting, setAdjusting] = useState(false);
  const { projectID, partnerID, programme, coins, adjusted, due } = status;
  const tool = (label: string, onClick: () => unknown): ReactNode => (
    <Button variant="default" size="xs" disabled={review.running} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      {status.amountMismatch && (
        <Warning>{t('amountMismatch', { booked: format.number(coins + adjusted), due: format.number(due) })}</Warning>
      )}
      <Group gap="xs">
        {awaitsReview(status) && tool(t('release'), () => review.release([projectID]))}
        {status.held > 0 && tool(t('refuse'), () => review.refuse({ ids: [projectID] }))}
        {coins !== due && tool(t('recalculate'), () => review.recalculate([projectID]))}
        {programme && tool(t('transaction'), () => setAdjusting(true))}
      </Group>
      {review.dialog}
      {adjusting && (
        <TransactionDialog
          about={{ partnerID, projectID, programmeID: programme?.id }}
          onClose={() => setAdjusting(false)}
        />
      )}
    </>
  );
}

function Details({ status }: { status: Status }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const can = useCan();
  const { isStaff } = useSession();
  const { programme, estimate, coins, held, adjusted, lines, expiresOn } = status;
  const isDraft = estimate !== null;
  const earns = (estimate ?? coins + held) > 0;
  return (
    <Section title={programme?.coinName ?? t('coins')} actions={!isDraft && <CoinStatus status={status.status} />}>
      {(earns || adjusted !== 0) && (
        <Group gap="xl">
          <Stat label={t(isDraft ? 'willEarn' : 'credited')} value={format.number(estimate ?? coins)} />
          {held > 0 && <Stat label={t(isDraft ? 'ofWhichHeld' : 'held')} value={format.number(held)} />}
          {adjusted !== 0 && <Stat label={t('cause.MANUAL')} value={format.signed(adjusted)} />}
        </Group>
      )}
      <Text>{status.message}</Text>
      {status.decisionReason && <Text>{t('refusedBecause', { reason: status.decisionReason })}</Text>}
      {earns && (
        <Stack gap={2} c="dimmed">
          {lines.map(({ productID, model, kw, coinsPerKw }) => (
            <Text key={productID}>{`${model}: ${format.kw(kw)} × ${format.number(coinsPerKw ?? 0)}`}</Text>
          ))}
          {expiresOn && <Text>{t('usableUntil', { date: format.date(expiresOn) })}</Text>}
        </Stack>
      )}
      {isStaff && earns && status.sizeMismatch && (
        <Warning>
          {t('sizeMismatch.text', { typed: format.kw(status.systemSize), panels: format.kw(status.panelKw) })}
        </Warning>
      )}
      {!isDraft && can('coins.manage') && <StaffTools status={status} />}
      {!isDraft && programme && can('coins.read') && (
        <Anchor component={Link} to={isStaff ? `/recoins/${status.partnerID}` : '/programme'}>
          {t('toStatement')}
        </Anchor>
      )}
    </Section>
  );
}

/** A project's coins in plain words or, for a draft, what it will earn. `version` is the project's. */
export function ProjectCoins({ projectID, version }: { projectID: number; version: number }): ReactNode {
  const can = useCan();
  const language = useLanguage();
  const { isStaff } = useSession();
  const isDistributor = !isStaff && can('vouchers.use') && !can('coins.read');
  const query = useQuery({
    queryKey: ['project-coins', projectID, version, language],
    queryFn: () => api.get('/v1/solar/projects/{id}/coins', { path: { id: projectID }, query: { language } }),
    placeholderData: keepPreviousData,
    enabled: !isDistributor,
  });
  const { data: status } = query;
  if (!status) return query.isError && <LoadFailure query={query} />;
  // Where there is no programme, coins are not worth a word to the installer.
  if (!isStaff && status.reason === 'INSTALLER_COUNTRY_INVALID') return null;
  return (
    <Suspense>
      <Details status={status} />
    </Suspense>
  );
}
