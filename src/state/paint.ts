/** Resolves once what has been drawn so far is on the screen. */
export const nextPaint = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden tab paints nothing.
    setTimeout(resolve, 200);
  });
