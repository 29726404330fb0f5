import type { Profile, SessionDescription } from './schemas.ts';

export const EXAMPLE_PROFILE: Profile = {
  id: 7,
  email: 'alex@example.com',
  emailVerified: true,
  firstname: 'Alex',
  lastname: 'Example',
  phone: null,
  phoneVerified: false,
  picture: null,
  preferredLanguage: 'en',
  signInCode: 'OFF',
  roles: ['LOGISTICS'],
  termsAcceptedAt: null,
  lastLogin: '2026-05-04T09:30:00.000Z',
};

const links = { imprint: null, privacy: 'https://example.com/privacy', terms: null };

export const EXAMPLE_SESSION: SessionDescription = {
  user: EXAMPLE_PROFILE,
  permissions: ['profile', 'partners.read', 'deliveries.lookUp'],
  isStaff: false,
  partner: { id: 41, name: 'Example Solar' },
  brands: [
    {
      id: 1,
      slug: 'default',
      name: 'Example',
      primaryColor: '#F3B229',
      secondaryColor: '#2D373C',
      links,
      hasPanels: true,
      hasSaleCampaigns: false,
    },
  ],
  termsToAccept: false,
  smsAvailable: false,
  mailConfigured: true,
};
