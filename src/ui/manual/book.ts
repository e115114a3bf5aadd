// What scripts/manual.ts makes of the Markdown pages when the app is built.

export interface BookPage {
  title: string;
  /** A heading has the id `manual-HEADING`, and a link to it the address `#?manual=PAGE/HEADING`. */
  html: string;
}

export interface Book {
  contents: { title: string; pages: string[] }[];
  pages: Partial<Record<string, BookPage>>;
}
