import { wholeAddress } from '../consumers/describe-consumer.ts';
import type { ProjectPatch } from './schemas.ts';
import type { ProjectRow } from './tables.ts';

/** The columns that come straight from a form's fields. Those that it lacks are undefined. */
export function columnsOf(form: ProjectPatch) {
  const { name, installationPlace, installationType, installationDate, invoiceDate, sendToConsumer, sendToInstaller } =
    form;
  const { externalID, description, systemSize, installationSite: site } = form;
  return {
    ...{ name, installationPlace, installationType, installationDate, invoiceDate, sendToConsumer, sendToInstaller },
    externalId: externalID,
    description: description === '' ? null : description,
    systemWatts: systemSize && Math.round(systemSize * 1000),
    site: site && {
      address: wholeAddress(site.address),
      company: site.company || null,
      person: site.person
        ? { ...site.person, email: site.person.email ?? null, phone: site.person.phone ?? null }
        : null,
    },
  } satisfies Partial<ProjectRow>;
}

/** The API's names of the columns that have others. */
export const FIELD_NAMES: Record<string, string> = {
  externalId: 'externalID',
  systemWatts: 'systemSize',
  site: 'installationSite',
  installerId: 'installerID',
  distributorId: 'distributorID',
  consumerId: 'consumer',
};
