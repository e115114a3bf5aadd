import type { ReactNode } from 'react';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  /** The labels of the safe button, which has the focus, and of the other. */
  keep: string;
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ title, keep, action, onConfirm, onClose, children }: Props) {
  function confirm(): void {
    onConfirm();
    onClose();
  }
  return (
    <Dialog
      title={title}
      submit={{ label: action, run: confirm, danger: true }}
      cancel={{ label: keep, run: onClose }}
      onClose={onClose}
    >
      <p>{children}</p>
    </Dialog>
  );
}
