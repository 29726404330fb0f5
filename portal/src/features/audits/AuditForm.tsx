import { Button, Text, Textarea } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { problemText } from '../../api/problem.ts';
import { Section } from '../../components/page/Section.tsx';
import { AnswerFields } from '../../components/questions/AnswerFields.tsx';
import { isAnswered } from '../../components/questions/questions.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Audit } from './AuditStatus.tsx';
import { isPhoto, Photos } from './Photos.tsx';
import { Tickets } from './Tickets.tsx';
import { useAutosave } from './use-autosave.ts';

/** An open audit, for the one who stands in the store. */
export function AuditForm({ audit }: { audit: Audit }): ReactNode {
  const t = useT('audits');
  const { run, running } = useAction(t);
  const { answers, remark, setAnswers, setRemark, isSaved, failure, flush } = useAutosave(audit);
  const [wasTried, setWasTried] = useState(false);
  const photos = useRef<HTMLDivElement>(null);
  const { id, questions, instructions, photosRequired } = audit;
  const missing = questions.filter(({ key, required }) => required && !isAnswered(answers[key]));
  const lacksPhotos = audit.files.filter(isPhoto).length < photosRequired;

  async function transmit(): Promise<void> {
    setWasTried(true);
    const [first] = missing;
    if (first || lacksPhotos) {
      const place = first ? document.querySelector<HTMLElement>(`[data-path="answers.${first.key}"]`) : photos.current;
      (place?.querySelector<HTMLElement>('input:not([type=hidden], [type=file]), button') ?? place)?.focus({
        preventScroll: true,
      });
      return place?.scrollIntoView({ block: 'center' });
    }
    await run(
      () => flush().then(() => api.post('/v1/audits/{id}/status', { path: { id }, body: { status: 'TRANSMITTED' } })),
      {
        confirm: { title: t('transmit.title'), text: t('transmit.text'), confirmLabel: t('move.TRANSMITTED') },
        success: t('transmitted'),
      },
    );
  }

  const errors = Object.fromEntries(missing.map(({ key }) => [`answers.${key}`, wasTried && t('fault.required')]));
  const answered = questions.filter(({ key }) => isAnswered(answers[key])).length;
  return (
    <>
      <Section
        title={t('questions')}
        description={instructions && <span style={{ whiteSpace: 'pre-wrap' }}>{instructions}</span>}
      >
        <AnswerFields questions={questions} value={answers} onChange={setAnswers} errors={errors} />
        <Textarea
          label={t('remark')}
          autosize
          minRows={2}
          maxLength={5000}
          value={remark}
          onChange={(event) => setRemark(event.currentTarget.value)}
        />
      </Section>
      <div ref={photos}>
        <Photos audit={audit} editable lacking={wasTried && lacksPhotos} />
      </div>
      <Tickets audit={audit} />
      <div className="save-bar" data-dirty>
        <Text flex={1} fz={13} lh={1.3}>
          {t('answered', { answered, total: questions.length })}
          <Text span inherit display="block" role="status" c={failure ? 'red' : 'dimmed'}>
            {failure ? `${t('notSaved')} ${problemText(t, failure)}` : t(isSaved ? 'allSaved' : 'saving')}
          </Text>
        </Text>
        <Button flex="none" loading={running} onClick={transmit}>
          {t('move.TRANSMITTED')}
        </Button>
      </div>
    </>
  );
}
