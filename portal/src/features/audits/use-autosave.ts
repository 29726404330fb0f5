import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import type { Answers } from '../../components/questions/questions.ts';
import { useUnsavedGuard } from '../../lib/unsaved.ts';
import type { Audit } from './AuditStatus.tsx';

const PAUSE_MS = 500;
const RETRY_MS = 4000;

interface Edits {
  answers: Answers;
  remark?: string;
}
const NO_EDITS: Edits = { answers: {} };

/** What the user changed after `sent` left. */
const editsSince = (sent: Edits, { answers, remark }: Edits): Edits => ({
  answers: Object.fromEntries(Object.entries(answers).filter(([key, answer]) => answer !== sent.answers[key])),
  remark: remark === sent.remark ? undefined : remark,
});

const isEmpty = ({ answers, remark }: Edits): boolean => remark === undefined && Object.keys(answers).length === 0;

/** Sends edits after a pause, one request at a time. A shop may have no signal, so they wait until the server has them. */
export function useAutosave(audit: Audit) {
  const [edits, setEdits] = useState(NO_EDITS);
  const [saved, setSaved] = useState(NO_EDITS);
  const [failure, setFailure] = useState<unknown>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const isSaved = isEmpty(editsSince(saved, edits));
  useUnsavedGuard(() => !isSaved);

  async function send(): Promise<void> {
    const input = { path: { id: audit.id } };
    // The campaign's questions can change until the first answer arrives.
    const answers = Object.entries(edits.answers).filter(([key]) => audit.questions.some((own) => own.key === key));
    try {
      const body = { ...edits, answers: Object.fromEntries(answers) };
      queryClient.setQueryData(['/v1/audits/{id}', input], await api.patch('/v1/audits/{id}', { ...input, body }));
      setSaved(edits);
      setFailure(undefined);
    } catch (error) {
      setFailure(error);
      throw error;
    }
  }

  function flush(): Promise<unknown> {
    queue.current = queue.current.catch(() => {}).then(() => (isEmpty(edits) ? undefined : send()));
    return queue.current;
  }

  const flushLater = useEffectEvent(() => void flush().catch(() => {}));
  useEffect(() => {
    if (isEmpty(editsSince(saved, edits))) return;
    const timer = setTimeout(flushLater, failure ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edits, saved, failure]);

  const answers = { ...audit.answers, ...edits.answers };
  return {
    answers,
    remark: edits.remark ?? audit.remark ?? '',
    setAnswers(next: Answers): void {
      const changed = Object.entries(next).filter(([key, answer]) => answer !== answers[key]);
      setEdits((old) => ({ ...old, answers: { ...old.answers, ...Object.fromEntries(changed) } }));
    },
    setRemark: (remark: string): void => setEdits((old) => ({ ...old, remark })),
    isSaved,
    failure: isSaved ? undefined : failure,
    flush,
  };
}
