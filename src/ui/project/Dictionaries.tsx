import { BookPlus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { removeDictionary, useDictionaries } from '../../state/projects';
import type { ProjectRecord } from '../../storage/database';
import { FileButton } from '../common/FileButton';
import { count } from '../../core/wording';
import { DictionaryDialog } from './DictionaryDialog';
import { Section } from './Section';

export function DictionariesSection({ project }: { project: ProjectRecord }) {
  const dictionaries = useDictionaries(project.id);
  const [file, setFile] = useState<File>();
  return (
    <Section
      title="Dictionaries"
      about="Their headwords and glosses are offered in the lemma box, and guide a model that you train."
    >
      <ul className="project-list">
        {dictionaries?.map((dictionary) => (
          <li key={dictionary.id}>
            <span>{dictionary.name}</span>
            <span className="small soft">{count(dictionary.size, 'entry', 'entries')}</span>
            <button
              className="button quiet"
              aria-label={`Remove “${dictionary.name}”`}
              title="Remove"
              onClick={() => removeDictionary(dictionary)}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      <div className="row">
        <FileButton onFiles={([chosen]) => setFile(chosen)}>
          <BookPlus /> Add a dictionary…
        </FileButton>
        <span className="small soft">A spreadsheet saved as CSV or TSV</span>
      </div>
      {file && <DictionaryDialog projectId={project.id} file={file} onClose={() => setFile(undefined)} />}
    </Section>
  );
}
