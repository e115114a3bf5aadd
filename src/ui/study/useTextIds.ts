import { useMemo } from 'react';
import { useUntagged } from '../../state/untagged';
import type { TextRecord } from '../../storage/database';

/** The ids, in a new array whenever a text is edited or `also` changes, but not when only a cursor moves. */
export function useTextIds(texts: readonly TextRecord[], also = 0): string[] {
  const revisions = texts.map(({ id, revision }) => `${id} ${revision} ${also}`).join();
  return useMemo(() => revisions.split(',').map((each) => each.split(' ')[0]), [revisions]);
}

/** A new array also when words that lacked a guess have been tagged. */
export const useTaggedTextIds = (texts: readonly TextRecord[]): string[] =>
  useTextIds(
    texts,
    useUntagged(({ round }) => round),
  );
