import './locators.css';
import { Anchor, Code, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { CopyButton } from '../../components/CopyButton.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';

interface Props {
  /** A saved locator, or a brand. */
  locator: { name: string; url: string; embedCode: string };
  onClose(): void;
}

export function EmbedDialog({ locator: { name, url, embedCode }, onClose }: Props): ReactNode {
  const t = useT('locators');
  return (
    <Dialog title={name} size="lg" onClose={onClose}>
      <Stack gap="xs" align="start">
        <Title order={3}>{t('embed.code')}</Title>
        <Text c="dimmed">{t('embed.code.help')}</Text>
        <Code block className="embed-code">
          {embedCode}
        </Code>
        <CopyButton variant="filled" value={embedCode} label={t('embed.copyCode')} />
        <Title order={3} mt="md">
          {t('embed.link')}
        </Title>
        <Text c="dimmed">{t('embed.link.help')}</Text>
        <Group>
          <CopyButton value={url} label={t('embed.copyLink')} />
          <Anchor href={url} target="_blank" style={{ overflowWrap: 'anywhere' }}>
            {url}
          </Anchor>
        </Group>
      </Stack>
    </Dialog>
  );
}
