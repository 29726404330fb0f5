import { useGet } from '../../../api/queries.ts';
import { useSession } from '../../../app/session.ts';
import type { Project } from '../project.ts';

/** The country to propose for a new address: the project's, or else the installer's. */
export function useCountry({ installationSite, consumer, installer }: Project): string | undefined {
  const { partner } = useSession();
  const known = installationSite?.address.country ?? consumer?.person.address?.country;
  // A distributor cannot read the installer's record, and takes its own.
  const company = useGet('/v1/partners/{id}', { path: { id: (partner ?? installer).id } }, { enabled: !known });
  return known ?? company.data?.address.country;
}
