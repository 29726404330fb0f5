import { Checkbox, Text, Textarea, type TextareaProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import type { Request } from './request.ts';

interface Props {
  request: Request;
  onClose(): void;
}

function AnswerField({ request, ...input }: TextareaProps & Pick<Props, 'request'>): ReactNode {
  const t = useT('project-requests');
  const description = t(request.kind === 'DISPUTE' ? 'answer.dispute' : 'answer.help');
  return (
    <Textarea
      label={t('answer')}
      description={description}
      autosize
      minRows={3}
      maxLength={1000}
      data-autofocus
      {...input}
    />
  );
}

interface ChoiceProps {
  other: Request['otherProjects'][number];
  chosen: boolean;
  onChange(chosen: boolean): void;
}

function ReverseChoice({ other: { id, wouldBeEmpty }, chosen, onChange }: ChoiceProps): ReactNode {
  const t = useT('project-requests');
  const project = useGet('/v1/solar/projects/{id}', { path: { id } }).data;
  if (!project || project.status === 'REVERSED') return null;
  return (
    <Checkbox
      label={t('reverseOther', { name: project.name })}
      description={t(wouldBeEmpty ? 'wouldBeEmpty' : 'reverseOther.help')}
      checked={chosen || wouldBeEmpty}
      disabled={wouldBeEmpty}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  );
}

export function ApproveDialog({ request, onClose }: Props): ReactNode {
  const t = useT('project-requests');
  const { id, kind } = request;
  const form = useApiForm({
    t,
    initialValues: { answer: '', reverseProjectIDs: [] as number[] },
    submit: ({ answer, reverseProjectIDs }) =>
      api.post('/v1/solar/project-requests/{id}/approve', {
        path: { id },
        body: { answer: answer.trim() || undefined, reverseProjectIDs },
      }),
    success: t('approved'),
    onSuccess: onClose,
  });
  const reversing = form.values.reverseProjectIDs;
  return (
    <FormDialog
      form={form}
      title={t(`kind.${kind}`)}
      submitLabel={t(kind === 'DISPUTE' ? 'uphold' : 'approve')}
      danger={kind === 'REVERSAL'}
      onClose={onClose}
    >
      <Text>{t(`effect.${kind}`)}</Text>
      {request.otherProjects.map((other) => (
        <ReverseChoice
          key={other.id}
          other={other}
          chosen={reversing.includes(other.id)}
          onChange={(chosen) =>
            form.setFieldValue(
              'reverseProjectIDs',
              chosen ? [...reversing, other.id] : reversing.filter((own) => own !== other.id),
            )
          }
        />
      ))}
      <AnswerField request={request} {...form.getInputProps('answer')} />
    </FormDialog>
  );
}

export function RejectDialog({ request, onClose }: Props): ReactNode {
  const t = useT('project-requests');
  const form = useApiForm({
    t,
    initialValues: { answer: '' },
    submit: (body) => api.post('/v1/solar/project-requests/{id}/reject', { path: { id: request.id }, body }),
    success: t('rejected'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('reject.title')} submitLabel={t('reject')} danger onClose={onClose}>
      <AnswerField request={request} required {...form.getInputProps('answer')} />
    </FormDialog>
  );
}
