import type { Permission } from './permissions.ts';

interface Scope {
  permissions: Permission[];
  /** What it adds to a brand's key. */
  forBrands?: Permission[];
}

/** Integrators know these names, never the permissions. None reaches users, keys, webhooks, settings, bank accounts or a profile. */
const SCOPE_TABLE = {
  'projects:read': { permissions: ['projects.read'] },
  'projects:write': {
    permissions: ['projects.read', 'projects.write', 'consumers.write', 'deliveries.lookUp', 'products.read'],
    forBrands: ['projects.manage'],
  },
  'sales:read': { permissions: ['sales.read', 'campaigns.read'] },
  'sales:write': {
    permissions: ['sales.read', 'sales.write', 'campaigns.read', 'consumers.write', 'products.read'],
    forBrands: ['reviews.write'],
  },
  'payouts:read': { permissions: ['payouts.read'] },
  'audits:read': { permissions: ['audits.read'] },
  'agreements:read': { permissions: ['agreements.read'] },
  'coins:read': { permissions: ['coins.read', 'budgets.read'] },
  'coins:write': {
    permissions: ['coins.read', 'coins.redeem', 'budgets.read', 'budgets.request'],
    forBrands: ['coins.manage', 'budgets.manage'],
  },
  'leads:read': { permissions: ['leads.read'] },
  'leads:write': { permissions: ['leads.read', 'leads.write'] },
  'stores:read': { permissions: ['stores.read', 'demoDevices.read'] },
  'stores:write': {
    permissions: ['stores.read', 'stores.write', 'demoDevices.read', 'demoDevices.write'],
    forBrands: ['stores.manage'],
  },
  'partners:read': { permissions: ['partners.read'] },
  'partners:write': { permissions: ['partners.read', 'partners.write'], forBrands: ['partners.manage'] },
  'catalog:read': { permissions: ['products.read', 'campaigns.read'] },
  'catalog:write': { permissions: ['products.read', 'products.write', 'campaigns.read', 'campaigns.write'] },
  'deliveries:read': { permissions: ['deliveries.lookUp'] },
  'deliveries:write': { permissions: ['deliveries.lookUp', 'deliveries.write'] },
  'reports:read': { permissions: ['reports.read'] },
  'vouchers:write': { permissions: ['vouchers.use'] },
} satisfies Record<string, Scope>;

export type ApiScope = keyof typeof SCOPE_TABLE;
export const API_SCOPES = Object.keys(SCOPE_TABLE) as [ApiScope, ...ApiScope[]];

/** A partner's key reaches its company; a brand's key, the brand. */
export type KeyReach = 'COMPANY' | 'BRANDS';

export function permissionsOfScope(name: ApiScope, reach: KeyReach): Permission[] {
  const { permissions, forBrands = [] }: Scope = SCOPE_TABLE[name];
  return reach === 'BRANDS' ? [...permissions, ...forBrands] : permissions;
}

export const scopesWith = (permission: Permission, reach: KeyReach): ApiScope[] =>
  API_SCOPES.filter((name) => permissionsOfScope(name, reach).includes(permission));
