import { Button, FileButton, Group, Paper, SegmentedControl, Stack, Textarea } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '../../../api/client.ts';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { Prose } from '../Prose.tsx';

interface Props {
  language: string;
  value?: string;
  onChange(markdown: string): void;
  error?: ReactNode;
}

function Preview({ body, language }: { body: string; language: string }): ReactNode {
  const t = useT('content');
  const query = useQuery({
    queryKey: ['article preview', body],
    queryFn: () => api.post('/v1/articles/preview', { body: { body } }),
  });
  return (
    <Paper role="group" aria-label={t('preview')} withBorder p="md" mih={240}>
      <Loaded query={query}>{({ html }) => <Prose html={html} language={language} />}</Loaded>
    </Paper>
  );
}

export function MarkdownField({ language, value = '', onChange, ...input }: Props): ReactNode {
  const t = useT('content');
  const { run, running } = useAction(t);
  const [mode, setMode] = useState('write');
  const area = useRef<HTMLTextAreaElement>(null);
  const forgetFile = useRef<() => void>(null);

  async function insertPicture(file: File): Promise<void> {
    const { url } = await api.post('/v1/images', { body: file }).finally(() => forgetFile.current?.());
    // The author may have typed on meanwhile.
    const { value: text, selectionEnd: at } = area.current ?? { value, selectionEnd: value.length };
    onChange(`${text.slice(0, at)}\n![](${url})\n${text.slice(at)}`);
  }

  return (
    <Stack gap="xs">
      <Group justify="space-between" gap="xs">
        <SegmentedControl
          aria-label={t('list.showAs')}
          value={mode}
          onChange={setMode}
          data={['write', 'preview'].map((own) => ({ value: own, label: t(own) }))}
        />
        <FileButton
          accept="image/png,image/jpeg,image/webp,image/svg+xml"
          resetRef={forgetFile}
          onChange={(file) => file && run(() => insertPicture(file))}
        >
          {(button) => (
            <Button {...button} variant="default" loading={running} leftSection={<IconPhoto size={16} aria-hidden />}>
              {t('insertPicture')}
            </Button>
          )}
        </FileButton>
      </Group>
      {mode === 'preview' ? (
        <Preview body={value} language={language} />
      ) : (
        <Textarea
          {...input}
          ref={area}
          label={t('body')}
          description={t('body.hint')}
          lang={language}
          dir="auto"
          autosize
          minRows={10}
          maxRows={28}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Stack>
  );
}
