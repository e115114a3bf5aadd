import { searchWorker } from '../worker/client';

/** Has the search indexes catch up in the background. A failure costs nothing, as a search tries again. */
export function updateIndexes(...textIds: string[]): void {
  searchWorker.catchUp(textIds).catch(() => {});
}
