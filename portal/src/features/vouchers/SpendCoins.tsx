import { Button, Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../app/session.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';
import { type Enrolled, useCoinFormat } from '../coins/coins.ts';
import { SpendDialog } from './SpendDialog.tsx';
import { Code, useDownload, type Voucher } from './vouchers.tsx';

function Issued({ voucher, onClose }: { voucher: Voucher; onClose(): void }): ReactNode {
  const t = useT('vouchers');
  const format = useCoinFormat();
  const download = useDownload();
  return (
    <Dialog title={t('issued')} size="sm" onClose={onClose}>
      <Stack>
        <Stack gap={4} align="center" p="lg" bd="1px dashed gray.5" bdrs="md">
          <Text fz={32} fw={650}>
            {format.money(voucher.value)}
          </Text>
          <Text fz={20} fw={600}>
            <Code voucher={voucher} />
          </Text>
          <Text c="dimmed">{t('validThrough', { date: format.date(voucher.validUntil) })}</Text>
        </Stack>
        <Text>{t('issued.text')}</Text>
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t('done')}
        </Button>
        <Button leftSection={<IconDownload size={16} aria-hidden />} onClick={() => download(voucher)}>
          {t('pdf')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** The programme page's button. That page explains the account's obstacles, which disable it. */
export function SpendCoins({ account }: { account: Enrolled }): ReactNode {
  const t = useT('vouchers');
  const mayRedeem = useCan()('coins.redeem');
  const [open, setOpen] = useState<'form' | Voucher>();
  const { reward, coinValue } = account.programme;
  const close = (): void => setOpen(undefined);
  return (
    <Stack gap={4} align="end">
      <Button disabled={!mayRedeem || account.obstacles.length > 0} onClick={() => setOpen('form')}>
        {t(`spend.${reward}`)}
      </Button>
      {!mayRedeem && (
        <Text c="dimmed" fz={13}>
          {t('onlyAdministrators')}
        </Text>
      )}
      {open === 'form' && coinValue && (
        <SpendDialog account={account} coinValue={coinValue} onSpent={setOpen} onClose={close} />
      )}
      {typeof open === 'object' && <Issued voucher={open} onClose={close} />}
    </Stack>
  );
}
