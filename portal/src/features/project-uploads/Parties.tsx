import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';
import { DistributorSelect } from '../distributors/DistributorSelect.tsx';
import { InstallerSelect, useActsForInstallers } from '../projects/parts/InstallerSelect.tsx';
import type { Upload } from './uploads.tsx';

export interface Chosen {
  installerID?: number | null;
  distributorID?: number | null;
}

interface Props {
  chosen: Chosen;
  known?: Pick<Upload, 'installer' | 'distributor'>;
  disabled?: boolean;
  onChange(change: Chosen): void;
}

/** The installer and the distributor of the rows that name none. A distributor's own uploads are always its own. */
export function Parties({ chosen: { installerID, distributorID }, known, disabled, onChange }: Props): ReactNode {
  const t = useT('project-uploads');
  const { isStaff } = useSession();
  const actsForInstallers = useActsForInstallers();
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      {actsForInstallers && (
        <InstallerSelect
          description={t('forOtherRows')}
          known={known?.installer ? [{ id: known.installer.id, label: known.installer.name }] : []}
          disabled={disabled}
          value={installerID}
          onChange={(id) => onChange({ installerID: id })}
        />
      )}
      {(isStaff || !actsForInstallers) && (
        <DistributorSelect
          description={t('forOtherRows')}
          placeholder={t('defaultDistributor')}
          installerID={(isStaff && installerID) || undefined}
          known={known?.distributor}
          disabled={disabled}
          value={distributorID}
          onChange={(id) => onChange({ distributorID: id })}
        />
      )}
    </SimpleGrid>
  );
}
