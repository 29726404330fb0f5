import { IconClipboardCheck } from '@tabler/icons-react';
import type { Feature } from '../../app/feature.ts';

const parent = '/audits';
const entry = { path: parent, label: 'nav.audits', icon: IconClipboardCheck } as const;
const loadCampaign = () => import('./AuditCampaignPage.tsx');

export const feature: Feature = {
  texts: 'audits',
  pages: [
    { path: parent, permission: 'audits.read', load: () => import('./AuditsPage.tsx') },
    { path: '/audit/$id', parent, permission: 'audits.read', load: () => import('./AuditPage.tsx') },
    { path: '/audit-campaigns/new', parent, permission: 'audits.manage', load: loadCampaign },
    { path: '/audit-campaign/$id', parent, permission: 'audits.write', load: loadCampaign },
  ],
  navigation: [
    { ...entry, group: 'network', order: 50, audience: 'staff' },
    { ...entry, group: 'company', order: 47, audience: 'partner' },
  ],
  cards: [{ load: () => import('./AuditsCard.tsx'), permission: 'audits.write', order: 35, width: 'half' }],
};
