import { useEffect, useState } from 'react';
import { describeError } from './messages';

export interface Answered<Answer> {
  answer?: Answer;
  failure?: string;
  /** These are still of an earlier request, which keeps the screen from blinking. */
  stale: boolean;
}

/** What a worker makes of the latest request. Both arguments must keep their identity between renders. */
export function useAnswer<Request, Answer>(
  request: Request,
  ask: (request: Request) => Promise<Answer>,
): Answered<Answer> {
  const [latest, setLatest] = useState<{ request?: Request; answer?: Answer; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    ask(request).then(
      (answer) => wanted && setLatest({ request, answer }),
      (error) => wanted && setLatest({ request, failure: describeError(error) }),
    );
    return () => void (wanted = false);
  }, [request, ask]);
  return { ...latest, stale: latest.request !== request };
}
