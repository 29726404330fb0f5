export const PERMISSIONS = [
  'profile',
  'users.read',
  'users.write',
  'users.delete',
  'partners.read',
  'partners.write',
  'partners.manage',
  'stores.read',
  'stores.write',
  'stores.manage',
  'locators.write',
  'leads.read',
  'leads.write',
  'products.read',
  'products.write',
  'demoDevices.read',
  'demoDevices.write',
  'campaigns.read',
  'campaigns.write',
  'changeLog.read',
  'brands.write',
  'installation.manage',
  'projects.read',
  'projects.write',
  'projects.manage',
  'deliveries.lookUp',
  'deliveries.write',
  'sales.read',
  'sales.write',
  'consumers.write',
  'reviews.write',
  'coins.read',
  'coins.redeem',
  'coins.manage',
  'vouchers.use',
  'budgets.read',
  'budgets.request',
  'budgets.manage',
  'bankAccounts.write',
  'payouts.read',
  'payouts.manage',
  'audits.read',
  'audits.write',
  'audits.manage',
  'agreements.read',
  'agreements.confirm',
  'agreements.manage',
  'reports.read',
  'content.write',
  'privacy.manage',
  'apiKeys.write',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Whose records a role's permissions apply to, narrowest first. */
export const REACHES = ['SELF', 'COMPANY', 'ASSIGNED', 'BRANDS', 'ALL'] as const;
export type Reach = (typeof REACHES)[number];

export interface Role {
  reach: Reach;
  permissions: readonly Permission[];
}

const role = (reach: Reach, permissions: readonly Permission[]): Role => ({
  reach,
  permissions: [...new Set<Permission>(['profile', ...permissions])],
});

const SEES_GOODS: Permission[] = ['partners.read', 'products.read', 'campaigns.read'];

const systemAdministrator = role('ALL', PERMISSIONS);
const brandAdministrator = role(
  'BRANDS',
  PERMISSIONS.filter((permission) => permission !== 'installation.manage'),
);
const reviewer = role('BRANDS', [...SEES_GOODS, 'projects.read', 'sales.read', 'reviews.write']);
const marketing = role('BRANDS', [
  ...SEES_GOODS,
  'campaigns.write',
  'content.write',
  'stores.read',
  'stores.write',
  'stores.manage',
  'demoDevices.read',
  'demoDevices.write',
  'locators.write',
]);
const accountManager = role('ASSIGNED', [
  ...SEES_GOODS,
  'users.read',
  'stores.read',
  'leads.read',
  'demoDevices.read',
  'changeLog.read',
  'projects.read',
  'sales.read',
  'coins.read',
  'budgets.read',
  'reports.read',
  'audits.read',
  'audits.write',
  'agreements.read',
]);

const employee = role('COMPANY', [
  ...SEES_GOODS,
  'stores.read',
  'leads.read',
  'leads.write',
  'projects.read',
  'projects.write',
  'sales.read',
  'sales.write',
  'consumers.write',
  'deliveries.lookUp',
]);
const accountant = role('COMPANY', [
  'partners.read',
  'bankAccounts.write',
  'payouts.read',
  'coins.read',
  'budgets.read',
  'budgets.request',
]);
const buyer = role('COMPANY', [...SEES_GOODS, 'stores.read', 'demoDevices.read', 'demoDevices.write']);
const logistics = role('COMPANY', ['partners.read', 'deliveries.lookUp']);
const distributor = role('COMPANY', [
  'partners.read',
  'products.read',
  'deliveries.lookUp',
  'deliveries.write',
  'projects.read',
  'projects.write',
  'vouchers.use',
]);
const companyAdministrator = role('COMPANY', [
  ...[employee, accountant, buyer].flatMap(({ permissions }) => permissions),
  'users.read',
  'users.write',
  'users.delete',
  'partners.write',
  'stores.write',
  'locators.write',
  'changeLog.read',
  'coins.redeem',
  'reports.read',
  'audits.read',
  'agreements.read',
  'agreements.confirm',
  'apiKeys.write',
]);

/** Code checks permissions, never roles. A role that is not here may do nothing. */
export const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries({
    SYSADMIN: systemAdministrator,
    SOLARSYSADMIN: systemAdministrator,
    RMANUFCT: brandAdministrator,
    SOLARMANUFCT: brandAdministrator,
    BACKOFFICEREV: reviewer,
    COMGROUP: marketing,
    KAM: accountManager,
    Salesman: accountManager,
    ADMIN: companyAdministrator,
    WSADMIN: companyAdministrator,
    SOLARADMIN: companyAdministrator,
    RETAIL_ADMIN: companyAdministrator,
    RETAIL_BOSS: companyAdministrator,
    RETAIL_MANAGEMENT: companyAdministrator,
    USER: employee,
    SOLARUSER: employee,
    RETAIL_SALE: employee,
    RETAIL_BO: employee,
    RETAIL_ACCOUNTING: accountant,
    USERBUYING: buyer,
    RETAIL_BUYING: buyer,
    LOGISTICS: logistics,
    RETAIL_LOGISTICS: logistics,
    SOLARDIST: distributor,
    CUSTOMER: role('SELF', ['sales.read', 'sales.write']),
  }),
);

export const isStaffReach = (reach: Reach | undefined): boolean =>
  reach === 'ALL' || reach === 'BRANDS' || reach === 'ASSIGNED';

/** The widest reach with which any of the roles grants the permission; undefined if none does. */
export function reachOf(roles: readonly string[], permission: Permission): Reach | undefined {
  const granting = roles.map((code) => ROLES.get(code)).filter((own) => own?.permissions.includes(permission));
  return REACHES.findLast((reach) => granting.some((own) => own?.reach === reach));
}

export const permissionsOf = (roles: readonly string[]): Permission[] =>
  PERMISSIONS.filter((permission) => reachOf(roles, permission));

export const rolesWith = (permission: Permission): string[] =>
  [...ROLES.keys()].filter((code) => reachOf([code], permission));

export const STAFF_ROLES: string[] = [...ROLES].filter(([, { reach }]) => isStaffReach(reach)).map(([code]) => code);
