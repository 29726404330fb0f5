import { api } from '../../api/client.ts';
import { type Project, showProject } from './project.ts';

/** The day where the user is. */
const today = (): string => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A draft starts as the usual case: a home's roof, finished today. */
export async function startDraft(
  brand: string,
  fields: { name: string; installerID?: number; leadID?: number },
): Promise<Project> {
  const usual = { installationType: 'RESIDENTIAL', installationPlace: 'ROOFTOP', installationDate: today() } as const;
  return showProject(await api.post('/v1/solar/projects', { query: { brand }, body: { ...usual, ...fields } }));
}
