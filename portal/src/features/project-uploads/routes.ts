import { IconTableImport } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';
import { sellsPanels } from '../projects/sells-panels.ts';

const path = '/mass-upload';
const permission = 'projects.write';

export const feature: Feature = {
  texts: 'project-uploads',
  pages: [
    { path, permission, load: () => import('./MassUploadPage.tsx') },
    { path: '/mass-upload/$id', parent: path, permission, load: () => import('./UploadPage.tsx') },
  ],
  navigation: [{ path, label: 'nav.massUpload', icon: IconTableImport, group: 'solar', order: 25, when: sellsPanels }],
};
