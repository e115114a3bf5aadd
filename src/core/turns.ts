/** Runs jobs one after the other, in the order of asking, whether or not the earlier ones succeed. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => {});
    return result;
  }

  /** Resolves when no job is left, counting those that come meanwhile. */
  async settled(): Promise<void> {
    for (let seen; seen !== this.last;) await (seen = this.last);
  }
}
