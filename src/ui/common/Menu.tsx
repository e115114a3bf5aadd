import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import './common.css';

export interface MenuItem {
  label: string;
  icon?: ReactNode;
  /** Shown after the label. */
  shortcut?: ReactNode;
  run: () => void;
}

interface Props {
  /** The button's accessible name. */
  label: string;
  items: MenuItem[];
  /** What the button shows. */
  children: ReactNode;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  // The keys of the screen behind must not act while a menu is open.
  event.stopPropagation();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll('button')];
  items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
}

/** A button that opens a list of commands. */
export function Menu({ label, items, children }: Props) {
  const id = useId();
  // The editor draws its menus anew at every key, so a closed one is left empty.
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="button quiet"
        aria-label={label}
        aria-haspopup="menu"
        title={label}
        popoverTarget={id}
      >
        {children}
      </button>
      <div
        id={id}
        className="menu"
        popover="auto"
        role="menu"
        aria-label={label}
        onKeyDown={moveFocus}
        onBeforeToggle={({ newState }) => newState === 'open' && flushSync(() => setOpen(true))}
        onToggle={(event) =>
          event.newState === 'open' ? event.currentTarget.querySelector('button')?.focus() : setOpen(false)
        }
      >
        {open &&
          items.map((item) => (
            <button
              key={item.label}
              type="button"
              role="menuitem"
              onClick={(event) => {
                event.currentTarget.parentElement!.hidePopover();
                item.run();
              }}
            >
              {item.icon}
              {item.label}
              {item.shortcut}
            </button>
          ))}
      </div>
    </>
  );
}
