import {
  ActionIcon,
  Autocomplete,
  type AutocompleteProps,
  Button,
  Divider,
  Group,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { randomId, useDebouncedValue } from '@mantine/hooks';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { ModelSelect } from '../projects/panels/ModelSelect.tsx';
import { ReasonField } from './ReasonField.tsx';
import { type RequestDialogProps, submitRequest, useShowSubmitted } from './request.ts';

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false, required: true };

const emptySwap = () => ({ key: randomId(), serialnumber: '', newSerialnumber: '', productID: null as number | null });

function ProjectSerial({ projectID: id, ...input }: AutocompleteProps & { projectID: number }): ReactNode {
  const [q] = useDebouncedValue(input.value?.trim(), 250);
  const panels = useGet('/v1/solar/projects/{id}/panels', { path: { id }, query: { q: q || undefined, limit: 30 } });
  const serials = panels.data?.list.flatMap(({ serialnumber }) => serialnumber ?? []);
  return <Autocomplete {...AS_TYPED} {...input} data={serials} openOnFocus={false} />;
}

export function SwapDialog({
  project,
  kind,
  onClose,
}: RequestDialogProps & { kind: 'SERIAL_CHANGE' | 'PANEL_REPLACEMENT' }): ReactNode {
  const t = useT('project-requests');
  const form = useApiForm({
    t,
    initialValues: { panels: [emptySwap()], reason: '' },
    submit: ({ panels, reason }) =>
      submitRequest({
        ...{ projectID: project.id, kind, reason },
        panels: panels.map(({ key: _, productID, ...serials }) => ({ ...serials, productID: productID ?? undefined })),
      }),
    onSuccess: useShowSubmitted(),
  });
  const { panels } = form.values;
  return (
    <FormDialog form={form} title={t(`kind.${kind}`)} submitLabel={t('submit')} onClose={onClose}>
      <Text>{t(`explain.${kind}`)}</Text>
      {panels.map(({ key }, index) => (
        <Stack key={key} gap="xs" role="group" aria-label={t('panelNumber', { number: index + 1 })}>
          {panels.length > 1 && (
            <Group gap="xs">
              <Divider flex={1} label={t('panelNumber', { number: index + 1 })} labelPosition="left" />
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={t('remove')}
                onClick={() => form.removeListItem('panels', index)}
              >
                <IconTrash size={16} aria-hidden />
              </ActionIcon>
            </Group>
          )}
          <FieldRow>
            <ProjectSerial
              projectID={project.id}
              label={t('oldSerial')}
              data-autofocus
              {...form.getInputProps(`panels.${index}.serialnumber`)}
            />
            <TextInput
              label={t('newSerial')}
              {...AS_TYPED}
              {...form.getInputProps(`panels.${index}.newSerialnumber`)}
            />
          </FieldRow>
          {kind === 'PANEL_REPLACEMENT' && (
            <ModelSelect
              project={project}
              placeholder={t('sameModel')}
              {...form.getInputProps(`panels.${index}.productID`)}
            />
          )}
        </Stack>
      ))}
      <Group>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => form.insertListItem('panels', emptySwap())}
        >
          {t('anotherPanel')}
        </Button>
      </Group>
      <ReasonField {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
