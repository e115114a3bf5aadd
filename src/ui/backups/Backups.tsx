import { ArchiveRestore, Download, FolderSync } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { askForPersistence, canUseFolder, chooseFolder, daysKept, downloadBackup } from '../../state/backups';
import { forgetFolder, restoreBackup, useBackups, useExposure } from '../../state/backups';
import { describeError, reportFailure } from '../../state/messages';
import { useOffline } from '../../state/offline';
import { Page } from '../app/Page';
import { FileButton } from '../common/FileButton';
import { Notice } from '../common/Notice';
import { when } from '../../core/wording';
import { FolderTrouble, describeExposure, describeRestored } from './status';
import './backups.css';

function Section({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <section className="backup-section">
      <div>
        <h2>{title}</h2>
        {children}
      </div>
      <div className="row">{action}</div>
    </section>
  );
}

function DownloadSection() {
  const { making } = useBackups();
  const exposure = useExposure();
  const exposed = exposure && describeExposure(exposure);
  const button = (
    <button className="button primary" disabled={making} onClick={downloadBackup}>
      <Download /> {making ? 'Making the backup…' : 'Download a backup'}
    </button>
  );
  return (
    <Section title="One file with everything" action={button}>
      <p className="soft">
        All your projects, with their texts, annotations, original files, dictionaries and models.
      </p>
      {exposure && (
        <p data-testid="exposure">
          {exposure.lastBackup
            ? `The last backup was made ${when(exposure.lastBackup)}.`
            : 'No backup has been made.'}{' '}
          {exposed ? <strong>{exposed}</strong> : exposure.lastBackup && 'It holds all your work.'}
        </p>
      )}
    </Section>
  );
}

function FolderSection() {
  const { folder } = useBackups();
  const buttons = canUseFolder && (
    <>
      {folder && (
        <button className="button quiet" onClick={() => forgetFolder().catch(reportFailure('That failed.'))}>
          Stop
        </button>
      )}
      <button className="button" onClick={chooseFolder}>
        <FolderSync /> {folder ? 'Choose another folder…' : 'Choose a folder…'}
      </button>
    </>
  );
  return (
    <Section title="Automatic backups" action={buttons}>
      <p className="soft">
        {canUseFolder
          ? `Titlo keeps a backup up to date as you work, and one from each of your last ${daysKept} working days. ` +
            'A folder that is copied off this computer is best.'
          : 'This browser does not let a page write to a folder, so download a backup after each day’s work. ' +
            'Chrome and Edge can back up automatically.'}
      </p>
      {folder && (
        <p>
          Backups go to the folder <strong>{folder.name}</strong>.
        </p>
      )}
      <FolderTrouble />
    </Section>
  );
}

function RestoreSection() {
  const [outcome, setOutcome] = useState<{ text?: string; failed?: true; working?: true }>({});
  async function restore([file]: File[]): Promise<void> {
    setOutcome({ working: true });
    try {
      setOutcome({ text: describeRestored(await restoreBackup(file)) });
    } catch (error) {
      setOutcome({ text: describeError(error), failed: true });
    }
  }
  const button = (
    <FileButton onFiles={restore} disabled={outcome.working}>
      <ArchiveRestore /> {outcome.working ? 'Restoring…' : 'Restore a backup…'}
    </FileButton>
  );
  return (
    <Section title="Restore" action={button}>
      <p className="soft">
        Adds the texts of a backup, from this computer or another. Nothing here is overwritten: where a text
        differs, you get both.
      </p>
      {outcome.text && <Notice kind={outcome.failed && 'error'}>{outcome.text}</Notice>}
    </Section>
  );
}

function BrowserSection() {
  const { persistent } = useBackups();
  const { ready } = useOffline();
  const button = !persistent && (
    <button className="button" onClick={askForPersistence}>
      Ask the browser again
    </button>
  );
  return (
    <Section title="In this browser" action={button}>
      <p className="soft">
        {persistent
          ? 'The browser has promised to keep your texts, even when the disk runs short.'
          : 'The browser has not promised to keep your texts when the disk runs short. Firefox asks your permission for that, and Chrome is more willing once Titlo is installed or bookmarked.'}{' '}
        {ready && 'Titlo is stored here too, and works without a network.'}
      </p>
    </Section>
  );
}

export function Backups() {
  return (
    <Page title="Backups">
      <p className="lede">
        Your work is saved in this browser, on this computer, and nowhere else. Clearing the browser’s site
        data would erase it. A backup file is what makes it safe.
      </p>
      <div className="sheet">
        <DownloadSection />
        <FolderSection />
        <RestoreSection />
        <BrowserSection />
      </div>
    </Page>
  );
}
