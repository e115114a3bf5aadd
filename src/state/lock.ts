// One tab at a time may edit a text. The browser frees a lock when its tab closes or crashes.

export const lockName = (textId: string): string => `titlo-text-${textId}`;

export interface Lock {
  release(): void;
}

/** Takes the text's lock if it is free or, with `steal`, in any case. `onLost` tells of another tab's theft. */
export function takeLock(textId: string, steal: boolean, onLost: () => void): Promise<Lock | undefined> {
  return new Promise((resolve) => {
    // After a reload the page that was here before may hold it for a moment longer.
    const options = steal ? { steal } : { signal: AbortSignal.timeout(400) };
    let held = false;
    navigator.locks
      .request(lockName(textId), options, () => {
        held = true;
        return new Promise<void>((release) => resolve({ release }));
      })
      .catch(() => (held ? onLost() : resolve(undefined)));
  });
}
