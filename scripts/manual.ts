import { readFileSync, readdirSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { Marked, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import type { Plugin } from 'vite';
import type { Book, BookPage } from '../src/ui/manual/book.ts';

const root = resolve(import.meta.dirname, '..');
const read = (path: string): string => readFileSync(resolve(root, path), 'utf8');

const modelCard = 'public/models/README.md';
const files = (): string[] => [
  ...readdirSync(resolve(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  modelCard,
];
const pageName = (path: string): string => (path === modelCard ? 'model-card' : posix.basename(path, '.md'));

function render(path: string): BookPage {
  const marked = new Marked(gfmHeadingId({ prefix: 'manual-' }), {
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        // Another site must not take the place of the app and its open text.
        if (URL.canParse(href)) return `<a href="${href}" target="_blank" rel="noreferrer">${text}</a>`;
        const [file, ...heading] = href.split('#');
        const page = pageName(file ? posix.join(posix.dirname(path), file) : path);
        return `<a href="#?manual=${[page, ...heading].join('/')}">${text}</a>`;
      },
    },
  });
  const markdown = read(path);
  return { title: /^# (.*)/.exec(markdown)![1], html: marked.parse(markdown, { async: false }) };
}

/** The README's tables of pages, each with the heading above it. */
function contents(): Book['contents'] {
  const tokens = new Marked().lexer(read('README.md'));
  return tokens.flatMap((token, at) => {
    if (token.type !== 'table' || token.header[0].text !== 'Page') return [];
    const heading = tokens.slice(0, at).findLast(({ type }) => type === 'heading') as Tokens.Heading;
    const links = (token as Tokens.Table).rows.map(([cell]) => cell.tokens[0] as Tokens.Link);
    return { title: heading.text, pages: links.map(({ href }) => pageName(href)) };
  });
}

export const readBook = (): Book => ({
  contents: contents(),
  pages: Object.fromEntries(files().map((path) => [pageName(path), render(path)])),
});

const moduleId = 'virtual:manual';

/** Offers the Markdown pages as one module, with their images as assets. */
export const manual = (): Plugin => ({
  name: 'manual',
  // The customary \0 would begin the chunk's name with _, and some static hosts hide such files.
  resolveId: (id) => (id === moduleId ? id : null),
  load(id) {
    if (id !== moduleId) return null;
    const imports: string[] = [];
    const book = JSON.stringify(readBook()).replace(/(?<=<img src=\\")[^\\]+/g, (path) => {
      const name = `image${imports.length}`;
      imports.push(`import ${name} from '/docs/${path}';`);
      return `" + ${name} + "`;
    });
    return `${imports.join('\n')}\nexport default ${book};`;
  },
});
