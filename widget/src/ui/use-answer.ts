import { useEffect, useState } from 'preact/hooks';
import { type GetAnswer, type GetPath, get, type Params } from '../api.ts';

export interface Loading<Answer> {
  /** Stays on show until the next one arrives. */
  answer?: Answer;
  failed?: boolean;
}

/** Loads again whenever `key` changes, after `delayMs` of quiet. Without a key, it loads nothing. */
export function useLoad<Answer>(
  key: unknown,
  load: (signal: AbortSignal) => Promise<Answer>,
  delayMs = 0,
): Loading<Answer> {
  const [loading, setLoading] = useState<Loading<Answer>>({});
  useEffect(() => {
    if (!key) return setLoading({});
    const request = new AbortController();
    const timer = setTimeout(async () => {
      const outcome = await load(request.signal).then(
        (answer) => ({ answer }),
        () => ({ failed: true }),
      );
      if (!request.signal.aborted) setLoading(outcome);
    }, delayMs);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [JSON.stringify(key)]);
  return loading;
}

export const useAnswer = <Path extends GetPath>(
  path: Path,
  params: Params | false,
  delayMs = 0,
): Loading<GetAnswer<Path>> => useLoad(params, (signal) => get(path, params || {}, signal), delayMs);
