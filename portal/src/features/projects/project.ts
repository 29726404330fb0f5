import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import type { Body, Schemas } from '../../api/types.ts';
import type { FileType } from '../../components/files/file-holder.ts';
import { NO_VALUE, useFormat } from '../../lib/format.ts';

export type Project = Schemas['Project'];
export type ListedProject = Schemas['ListedProject'];
export type ProjectPatch = NonNullable<Body<'patch', '/v1/solar/projects/{id}'>>;
export type PanelChange = NonNullable<Body<'patch', '/v1/solar/projects/{id}/panels'>>;
export type PanelResult = Schemas['PanelResult'];

export const STATUSES = ['CONCEPT', 'REGISTERED', 'INVALID', 'REVERSED'] as const;
export const TYPES = ['RESIDENTIAL', 'COMMERCIAL'] as const;
export const PLACES = ['ROOFTOP', 'GROUND_MOUNT'] as const;
export const NUMBER_KINDS = ['serialnumber', 'palletnumber', 'erp_shipping_nr', 'erp_order_nr'] as const;
export const FILE_TYPES: FileType[] = ['INVOICE', 'PHOTO', 'COVER_PHOTO', 'PRODUCT_LABEL', 'DATA_PRIVACY', 'DOCUMENT'];

export const pathOf = ({ id }: { id: number }): string => `/registration/${id}`;

/** A draft's panels may be known before its size is. */
export const sizeOf = (project: ListedProject): number | null =>
  project.systemSize ?? (project.registeredSystemSize || null);

export function useKwp(): (size: number | null | undefined) => string {
  const format = useFormat();
  return (size) => (size == null ? NO_VALUE : `${format.number(size)}\u00a0kWp`);
}

/** Shows an answer without another request, which counts on a roof. Answers can overtake each other. */
export function showProject(project: Project): Project {
  queryClient.setQueryData<Project>(['/v1/solar/projects/{id}', { path: { id: project.id } }], (shown) =>
    shown && shown.version > project.version ? shown : project,
  );
  void queryClient.invalidateQueries({
    predicate: ({ queryKey: [path] }) =>
      /^\/v1\/solar\/project(s|s\/\{id\}\/panels|s\/\{id\}\/history|-\w+)$/.test(`${path}`),
  });
  return project;
}

export const changeProject = async (id: number, body: ProjectPatch): Promise<Project> =>
  showProject(await api.patch('/v1/solar/projects/{id}', { path: { id }, body }));

export async function changePanels(
  id: number,
  body: Partial<PanelChange>,
  signal?: AbortSignal,
): Promise<PanelResult[]> {
  const { project, results } = await api.patch('/v1/solar/projects/{id}/panels', { path: { id }, body, signal });
  showProject(project);
  return results;
}
