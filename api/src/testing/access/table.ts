// Who may call what, written from the product's rules and on purpose not from `core/permissions.ts`.

export const SYSTEM_ADMINS = ['SYSADMIN', 'SOLARSYSADMIN'];
/** Everything within their brands. System administrators may do all that these may. */
export const ADMIN_STAFF = [...SYSTEM_ADMINS, 'RMANUFCT', 'SOLARMANUFCT'];
export const REVIEWERS = ['BACKOFFICEREV'];
export const MARKETING = ['COMGROUP'];
export const ACCOUNT_MANAGERS = ['KAM', 'Salesman'];
export const STAFF = [...ADMIN_STAFF, ...REVIEWERS, ...MARKETING, ...ACCOUNT_MANAGERS];

export const COMPANY_ADMINS = ['ADMIN', 'WSADMIN', 'SOLARADMIN', 'RETAIL_ADMIN', 'RETAIL_BOSS', 'RETAIL_MANAGEMENT'];
export const EMPLOYEES = ['USER', 'SOLARUSER', 'RETAIL_SALE', 'RETAIL_BO'];
export const BUYERS = ['USERBUYING', 'RETAIL_BUYING'];
export const PARTNER_USERS = [
  ...COMPANY_ADMINS,
  ...EMPLOYEES,
  ...BUYERS,
  'RETAIL_ACCOUNTING',
  'LOGISTICS',
  'RETAIL_LOGISTICS',
  'SOLARDIST',
];
export const EVERYONE = [...STAFF, ...PARTNER_USERS, 'CUSTOMER'];

/** What all roles share: one brand (the default), and one partner of it, assigned to the account manager who calls. */
export interface World {
  installation: import('../installation.ts').Installation;
  partnerId: number;
  storeId: number;
  /** The caller's own user. */
  user: { id: number; email: string };
}

/** `404`: as if the record did not exist. `hidden`: a good answer without the call's `marker`. Else a problem's code. */
type Outsider = 404 | 'hidden' | 'allowed' | `unknown_${string}`;

export interface Rule {
  /** Other roles get 403. */
  may: string[][];
  /** For an administrator of another partner of the brand, if company administrators may at all. */
  otherPartner?: Outsider;
  /** For an administrator of another brand, if brand administrators may at all. */
  otherBrand?: Outsider;
  /** For an account manager without this partner, if account managers may at all. Default: as `otherPartner`. */
  otherManager?: Outsider;
  /** A business rule that those who may will meet, where a success cannot be arranged. */
  refusal?: string;
  /** Makes the records for one call that succeeds for those who may. Insiders' answers must hold the `marker`. */
  call?(world: World): Call | Promise<Call>;
}

export interface Call {
  params?: object;
  query?: object;
  body?: unknown;
  marker?: string;
}

/** By `operationId`. Every file beside this one exports `rules`. */
export type Rules = Record<string, Rule | 'public'>;
