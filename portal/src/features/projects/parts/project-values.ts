import { orNull } from '../../../components/form/use-api-form.ts';
import type { Project, ProjectPatch } from '../project.ts';

/** A project's plain fields, as inputs hold them. */
export function valuesOf(project: Project) {
  const { name, installationType, installationPlace, installationDate, invoiceDate } = project;
  return {
    ...{ name, installationType, installationPlace, installationDate, invoiceDate },
    systemSize: project.systemSize ?? ('' as number | string),
    externalID: project.externalID ?? '',
    description: project.description ?? '',
    installerID: project.installer.id,
    distributorID: project.distributor?.id ?? null,
    sendToConsumer: project.sendToConsumer,
    sendToInstaller: project.sendToInstaller,
  };
}

export type Values = ReturnType<typeof valuesOf>;
export type Field = keyof Values;

export function patchOf({ systemSize, externalID, ...others }: Partial<Values>): ProjectPatch {
  // A number input gives a text while it holds something like `8.10`.
  const size = systemSize === undefined ? undefined : Number(systemSize) || null;
  return { ...others, systemSize: size, externalID: orNull(externalID) };
}
