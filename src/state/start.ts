import { create } from 'zustand';
import { describeError } from '../storage/errors';
import { openDatabase } from '../storage/open';
import { watchForBackups } from './backups';
import { warmUpModel } from './importing';
import { keepForOffline } from './offline';
import { guardUnload } from './hold';
import { loadSettings } from './settings';

/** Why the stored texts are out of this tab's reach, if they are. */
export const useStorageRefusal = create<string | undefined>(() => undefined);

const superseded =
  'Another tab has taken over the stored texts, most likely with a newer version of Titlo. Reload this tab.';

/** What must be done before the first screen is drawn. */
export async function start(): Promise<void> {
  // Without a service worker, as in some private windows, the app still works while it is online.
  if (import.meta.env.PROD) keepForOffline().catch(() => {});
  try {
    if (!isSecureContext)
      throw new Error('A browser lets Titlo work only at an address that begins with https.');
    await openDatabase(() => useStorageRefusal.setState(superseded));
    await loadSettings();
    guardUnload();
    warmUpModel();
    void watchForBackups();
  } catch (error) {
    useStorageRefusal.setState(describeError(error));
  }
}
