import { expect, test } from 'vitest';
import { readBook } from './manual';

const { contents, pages } = readBook();

test('the README lists every page, and only pages that exist', () => {
  expect(contents.flatMap((part) => part.pages).sort()).toEqual(Object.keys(pages).sort());
});

test('every link within the manual leads to a page, and to its heading', () => {
  const links = Object.entries(pages).flatMap(([from, { html }]) =>
    [...html.matchAll(/href="#\?manual=([^"/]*)\/?([^"]*)"/g)].map(([, to, heading]) => ({
      from,
      to,
      heading,
    })),
  );
  expect(links).toContainEqual({ from: 'backups', to: 'first-text', heading: '4-export' });
  const leads = ({ to, heading }) => pages[to]?.html.includes(heading ? `id="manual-${heading}"` : '<h1');
  expect(links.filter((link) => !leads(link))).toEqual([]);
});
