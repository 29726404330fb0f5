import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useGet } from '../../../api/queries.ts';
import type { Schemas } from '../../../api/types.ts';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { useApiForm } from '../../../components/form/use-api-form.ts';
import { Section } from '../../../components/page/Section.tsx';
import { Stat } from '../../../components/page/Stat.tsx';
import { AnswerFields } from '../../../components/questions/AnswerFields.tsx';
import { currentAnswers } from '../../../components/questions/current-answers.ts';
import { NO_VALUE, useFormat } from '../../../lib/format.ts';
import { useT } from '../../../lib/texts.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useKwp } from '../../projects/project.ts';
import { AcceptTerms, type Contest, useMayTakePart } from '../contest.tsx';

interface DialogProps {
  contest: Contest;
  own?: Schemas['Standing'];
  onClose(): void;
}

function JoinDialog({ contest: { id, questions, terms }, own, onClose }: DialogProps): ReactNode {
  const t = useT('contests');
  const form = useApiForm({
    t,
    initialValues: { answers: currentAnswers(questions, own?.answers ?? {}), termsAccepted: Boolean(own) },
    submit: (values) =>
      api.put('/v1/contests/{id}/participation', { path: { id }, body: { ...values, termsAccepted: true } }),
    success: t(own ? 'saved' : 'joined'),
    onSuccess: onClose,
  });
  const title = t(own ? 'answers.change' : 'takePart.SWEEPSTAKE');
  return (
    <FormDialog form={form} title={title} submitLabel={own ? undefined : title} onClose={onClose}>
      <AnswerFields
        questions={questions}
        value={form.values.answers}
        errors={form.errors}
        onChange={(given) => form.setFieldValue('answers', given)}
      />
      {!own && <AcceptTerms terms={terms} {...form.getInputProps('termsAccepted', { type: 'checkbox' })} />}
    </FormDialog>
  );
}

/** Where the user's company stands, or the way to join. */
export function Participation({ contest }: { contest: Contest }): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const kwp = useKwp();
  const { run } = useAction(t);
  const mayTakePart = useMayTakePart(contest);
  const [answering, setAnswering] = useState(false);
  const path = { id: contest.id };
  const { data } = useGet('/v1/contests/{id}/participants', { path, query: { own: true } });
  const own = data?.list[0];
  if (!data || !(own || mayTakePart)) return null;

  const leave = () =>
    run(() => api.delete('/v1/contests/{id}/participation', { path }), {
      confirm: { title: t('leave'), text: t('leave.text'), confirmLabel: t('leave'), danger: true },
    });
  const changes = mayTakePart && (
    <>
      {contest.questions.length > 0 && (
        <Button variant="default" onClick={() => setAnswering(true)}>
          {t('answers.change')}
        </Button>
      )}
      <Button variant="default" onClick={leave}>
        {t('leave')}
      </Button>
    </>
  );
  return (
    <>
      {own ? (
        <Section title={t('standing')} actions={changes}>
          <Group gap="12px 48px">
            <Stat label={t('standing.position', { region: own.region })} value={own.position ?? NO_VALUE} />
            <Stat label={t('score')} value={kwp(own.score)} />
            <Stat label={t('projects')} value={format.number(own.projectCount)} />
          </Group>
        </Section>
      ) : (
        <Section
          title={t('notJoined')}
          description={t('notJoined.text')}
          actions={<Button onClick={() => setAnswering(true)}>{t('takePart.SWEEPSTAKE')}</Button>}
        />
      )}
      {answering && <JoinDialog contest={contest} own={own} onClose={() => setAnswering(false)} />}
    </>
  );
}
