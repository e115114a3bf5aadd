import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import './common.css';

interface Action {
  label: ReactNode;
  run: () => void;
}

interface Props {
  title: ReactNode;
  onClose: () => void;
  /** The main button, which Enter presses too. Without it the dialog has no foot. */
  submit?: Action & { disabled?: boolean; danger?: true };
  /** The button beside it, if that does not just say Cancel and close the dialog. */
  cancel?: Action;
  /** Said beside the buttons. */
  status?: ReactNode;
  /** Its work is under way, so the buttons wait. */
  busy?: boolean;
  wide?: boolean;
  children: ReactNode;
}

function Foot({ submit, onClose, cancel = { label: 'Cancel', run: onClose }, status, busy }: Props) {
  return (
    submit && (
      <div className="dialog-actions">
        {status !== undefined && <p role="status">{status}</p>}
        <button
          type="button"
          className="button"
          data-autofocus={submit.danger}
          disabled={busy}
          onClick={cancel.run}
        >
          {cancel.label}
        </button>
        <button
          className={submit.danger ? 'button danger' : 'button primary'}
          disabled={busy || submit.disabled}
        >
          {submit.label}
        </button>
      </div>
    )
  );
}

/** A modal dialog, open for as long as it is mounted. An element with `data-autofocus` gets the focus. */
export function Dialog(props: Props) {
  const { title, onClose, submit, wide, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing before it leaves the page gives the focus back to where it was.
    return () => dialog.close();
  }, []);
  // Under the body, so that one dialog can open another without its form lying inside the first's.
  return createPortal(
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input reports a dismissed picker by the same event.
        if (event.target !== ref.current) return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          submit?.run();
        }}
      >
        <h2 id={titleId}>{title}</h2>
        <div className="dialog-body">{children}</div>
        <Foot {...props} />
        <button type="button" className="button quiet dialog-close" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </form>
    </dialog>,
    document.body,
  );
}
