import type { AuthenticatorOffer, OpenSession, Profile, SessionDescription } from './schemas.ts';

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

export const EXAMPLE_OPEN_SESSION: OpenSession = {
  id: '5e1f'.repeat(16),
  device: 'Firefox, Windows',
  current: true,
  startedAt: '2026-05-04T09:30:00.000Z',
  renewedAt: '2026-05-04T11:00:00.000Z',
};

const secret = 'EXAMPLE2'.repeat(4);

export const EXAMPLE_OFFER: AuthenticatorOffer = {
  secret,
  uri: `otpauth://totp/Example:alex%40example.com?issuer=Example&secret=${secret}`,
  qrCode: 'data:image/png;base64,iVBORw0…',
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
  codeRequired: false,
  termsToAccept: false,
  smsAvailable: false,
  mailConfigured: true,
};
