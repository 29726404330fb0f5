import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { setMembership, useChannelOptions } from './membership.ts';

interface Props {
  partnerIDs: number[];
  joins: boolean;
  onDone(): void;
  onClose(): void;
}

/** Puts partners into a channel, or takes them out of one. */
export function MembershipDialog({ partnerIDs, joins, onDone, onClose }: Props): ReactNode {
  const t = useT('channels');
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { channelID: null },
    submit: ({ channelID }) => setMembership(Number(channelID), partnerIDs, joins),
    success: t('saved'),
    onSuccess() {
      onDone();
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(joins ? 'join' : 'leave')}
      submitLabel={t(joins ? 'add' : 'remove')}
      size="sm"
      onClose={onClose}
    >
      <Select
        label={t('channel')}
        required
        data={useChannelOptions()}
        nothingFoundMessage={t('empty.title')}
        {...form.getInputProps('channelID')}
      />
    </FormDialog>
  );
}
