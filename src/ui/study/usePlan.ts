import { useState } from 'react';
import type { Fates } from '../../core/search/correct';
import { changeTexts } from '../../state/changes';
import { describeError, showMessage, useMessage } from '../../state/messages';
import type { Plan } from '../../state/search';
import { count, figure } from '../../core/wording';

function report({ changed, stillGuessed, unfit, unchecked }: Fates): string {
  const were = (words: number): string => count(words, 'word was', 'words were');
  return [
    changed > 0 ? `Changed ${count(changed, 'word')}.` : 'Nothing was changed.',
    stillGuessed > 0 &&
      `${figure(stillGuessed)} of them still ${stillGuessed === 1 ? 'waits' : 'wait'} to be confirmed.`,
    unfit > 0 && `${were(unfit)} left alone: these values do not make a whole, legal tag there.`,
    unchecked > 0 &&
      `${were(unchecked)} left alone: the change would confirm a guess that nobody has checked.`,
    changed + unfit + unchecked === 0 && 'The words are like that already.',
  ]
    .filter(Boolean)
    .join(' ');
}

interface Carrying {
  busy: boolean;
  failure?: string;
  /** Saves what the worker has planned, as one step of undo. */
  carryOut(label: string, planning: Promise<Plan>): Promise<void>;
}

/** For a dialog that changes many words. It stays open, with the reason, if nothing comes of it. */
export function usePlan(onDone: () => void): Carrying {
  const [state, setState] = useState<Omit<Carrying, 'carryOut'>>({ busy: false });
  async function carryOut(label: string, planning: Promise<Plan>): Promise<void> {
    setState({ busy: true });
    try {
      const { edits, fates } = await planning;
      if (fates.changed === 0) return setState({ busy: false, failure: report(fates) });
      if (await changeTexts(label, edits, report(fates))) return onDone();
      // The message bar lies behind the dialog.
      setState({ busy: false, failure: useMessage.getState()?.text });
      showMessage(null);
    } catch (error) {
      setState({ busy: false, failure: describeError(error) });
    }
  }
  return { ...state, carryOut };
}
