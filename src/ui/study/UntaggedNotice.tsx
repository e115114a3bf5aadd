import { useEffect } from 'react';
import { count } from '../../core/wording';
import { forgetUntagged, pauseTagging, tagAll, tagWanted, useUntagged } from '../../state/untagged';
import { Notice } from '../common/Notice';
import type { StudyProps } from './StudyScreen';
import { useTextIds } from './useTextIds';

/** Has the words without a guess tagged, and says so for as long as there are any. */
export function UntaggedNotice({ texts }: StudyProps) {
  const ids = useTextIds(texts);
  const { words, done, failure } = useUntagged();
  useEffect(() => tagWanted(ids), [ids]);
  useEffect(() => forgetUntagged, []);
  if (words === 0) return null;
  const running = done !== undefined;
  const actions = (
    <>
      {running && <progress aria-label="Tagging" value={done} />}
      <button className="button" onClick={() => (running ? pauseTagging(ids) : tagAll(ids))}>
        {running ? 'Stop' : 'Tag them'}
      </button>
    </>
  );
  return (
    <Notice kind={running ? 'info' : 'warning'} actions={actions}>
      {running
        ? `Tagging ${count(words, 'word')}. What you see is incomplete until that is done.`
        : `${count(words, 'word has', 'words have')} no guess yet, and will not be found by lemma or tag.`}{' '}
      {failure}
    </Notice>
  );
}
