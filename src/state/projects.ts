import { useLiveQuery } from 'dexie-react-hooks';
import {
  type DictionaryRow,
  type ProjectRecord,
  type TextRecord,
  db,
  defaultProject,
} from '../storage/database';
import { addProject, dictionariesOf, listProjects, removeProject, updateProject } from '../storage/projects';
import { updateText } from '../storage/texts';
import { worker } from '../worker/client';
import type { DictionaryRequest } from '../worker/dictionaries';
import { useAnswer } from './answer';
import { useTexts } from './library';
import { reportFailure, showMessage } from './messages';
import { changeSetting, readSetting, useSetting } from './settings';

export { notationOf } from '../storage/projects';

export const isFirstProject = ({ id }: ProjectRecord): boolean => id === defaultProject.id;

export const chooseProject = (id: string): void => changeSetting('project', id);

/** The project that new texts go to. */
export async function currentProjectId(): Promise<string> {
  return (await db.projects.get(readSetting('project', defaultProject.id)))?.id ?? defaultProject.id;
}

/** Every project, and the one that the user has chosen. Undefined until they have been read. */
export function useProjects(): { projects: ProjectRecord[]; current: ProjectRecord } | undefined {
  const projects = useLiveQuery(listProjects);
  const [chosen] = useSetting('project', defaultProject.id);
  return (
    projects && {
      projects,
      current: projects.find(({ id }) => id === chosen) ?? projects.find(isFirstProject) ?? defaultProject,
    }
  );
}

/** The texts of the chosen project, without those in the bin. */
export function useProjectTexts(): TextRecord[] | undefined {
  const project = useProjects()?.current;
  const texts = useTexts();
  return project && texts?.filter(({ projectId, binned }) => projectId === project.id && !binned);
}

export function makeProject(name: string): Promise<void> {
  return addProject(name).then(chooseProject, reportFailure('The project could not be made.'));
}

export function changeProject(id: string, changes: Partial<Omit<ProjectRecord, 'id'>>): Promise<void> {
  return updateProject(id, changes).catch(reportFailure('The change could not be saved.'));
}

export function deleteProject(id: string): Promise<void> {
  return removeProject(id).catch(reportFailure('The project could not be deleted.'));
}

export function moveText({ id, title, projectId }: TextRecord, to: ProjectRecord): Promise<void> {
  const failed = reportFailure('The text could not be moved.');
  const action = { label: 'Undo', run: () => updateText(id, { projectId }).catch(failed) };
  return updateText(id, { projectId: to.id }).then(
    () => showMessage({ text: `“${title}” is now in “${to.name}”.`, action }),
    failed,
  );
}

export function useDictionaries(projectId: string): DictionaryRow[] | undefined {
  return useLiveQuery(() => dictionariesOf(projectId), [projectId]);
}

export const { storeDictionary } = worker;

const preview = async (request: DictionaryRequest) => worker.previewDictionary(request);

export const useDictionaryPreview = (request: DictionaryRequest) => useAnswer(request, preview);

export function removeDictionary(row: DictionaryRow): Promise<void> {
  const failed = reportFailure('The dictionary could not be changed.');
  const action = { label: 'Undo', run: () => db.dictionaries.put(row).catch(failed) };
  return db.dictionaries
    .delete(row.id)
    .then(() => showMessage({ text: `“${row.name}” is removed.`, action }), failed);
}
