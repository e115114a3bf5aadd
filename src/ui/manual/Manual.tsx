// The manual lies over the screen, which so keeps its cursor, its undo history and whatever is half typed.
import { CircleHelp } from 'lucide-react';
import { type MouseEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { reportFailure } from '../../state/messages';
import { closeManual, manualAddressOf, manualHref, openManual, useManualAddress } from '../../state/route';
import { Dialog } from '../common/Dialog';
import type { Book } from './book';
import './manual.css';

let lastAddress = 'first-text';
/** By address, so that Back, or opening the manual again, returns to the same line. */
const scrolledTo = new Map<string, number>();

export function ManualButton() {
  return (
    <button
      className="button quiet"
      aria-label="Manual"
      title="Manual"
      onClick={() => openManual(lastAddress)}
    >
      <CircleHelp /> <span className="manual-label">Manual</span>
    </button>
  );
}

function Contents({ book, current }: { book: Book; current: string }) {
  return (
    <nav aria-label="Contents">
      {book.contents.map(({ title, pages }, index) => (
        <section key={title} aria-label={title}>
          {index > 0 && <h3>{title}</h3>}
          {pages.map((name) => (
            <a
              key={name}
              className="button quiet"
              href={manualHref(name)}
              aria-current={name === current && 'page'}
            >
              {book.pages[name]?.title}
            </a>
          ))}
        </section>
      ))}
    </nav>
  );
}

function show(article: HTMLElement, address: string): void {
  const heading = document.getElementById(`manual-${address.split('/')[1]}`);
  article.focus();
  article.scrollTop = scrolledTo.get(address) ?? heading?.offsetTop ?? 0;
}

function Reader({ book, address }: { book: Book; address: string }) {
  const [name] = address.split('/');
  const page = book.pages[name];
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    lastAddress = address;
    show(ref.current!, address);
  }, [address]);

  function follow(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The link by itself names no screen, and would leave the one beneath.
    event.preventDefault();
    const next = manualAddressOf(link.hash)!;
    scrolledTo.delete(next);
    if (next === address) show(ref.current!, address);
    else openManual(next);
  }

  return (
    <div className="manual" onClick={follow}>
      <Contents book={book} current={name} />
      <article
        ref={ref}
        tabIndex={0}
        data-autofocus
        aria-label={page?.title}
        onScroll={(event) => scrolledTo.set(address, event.currentTarget.scrollTop)}
        dangerouslySetInnerHTML={{ __html: page?.html ?? '<p>The manual has no such page.</p>' }}
      />
    </div>
  );
}

function ManualDialog({ address }: { address: string }) {
  const [book, setBook] = useState<Book>();
  useEffect(() => {
    import('virtual:manual').then(
      (module) => setBook(module.default),
      (error) => {
        closeManual();
        reportFailure('The manual could not be loaded.')(error);
      },
    );
  }, []);
  return (
    <Dialog title="Manual" wide onClose={closeManual}>
      {book ? <Reader book={book} address={address} /> : <div className="manual" />}
    </Dialog>
  );
}

export function Manual() {
  const address = useManualAddress();
  return address === undefined ? null : <ManualDialog address={address} />;
}
