import type { Generated, Selectable } from 'kysely';
import type { Permission } from '../../core/permissions.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Approval } from '../partners/tables.ts';

export const KINDS = ['PARTNER', 'STORE'] as const;
export type Kind = (typeof KINDS)[number];

export const DECIDED_WITH: Record<Kind, Permission> = { PARTNER: 'partners.manage', STORE: 'stores.manage' };

export const ACCESS_RESULTS = ['INVITED', 'ALREADY_USER', 'ADDRESS_IN_USE', 'WITHHELD'] as const;
export type Access = (typeof ACCESS_RESULTS)[number];

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Who asked to join, what they accepted, and what staff decided. */
    approvals: {
      /** The id that the partner or store got on arrival. A merge leaves it, and moves `partnerId` or `storeId`. */
      orgunitId: number;
      kind: Kind;
      brandId: number;
      partnerId: number | null;
      storeId: number | null;
      name: string;
      city: string | null;
      country: string;
      firstname: string;
      lastname: string;
      email: string;
      phone: string | null;
      language: string;
      message: string | null;
      privacyUrl: string | null;
      termsUrl: string | null;
      /** Null for a store, whose form asks for the privacy text alone. */
      termsVersion: number | null;
      submittedAt: Date;
      status: Generated<Approval>;
      decidedAt: Date | null;
      decidedBy: number | null;
      reason: string | null;
      mergedInto: number | null;
      access: Access | null;
    };
    /** No account exists until the link is used, so an unanswered invitation holds on to no address. */
    takeOverInvitations: {
      partnerId: number;
      brandId: number;
      email: string;
      language: string;
      tokenHash: string;
      expiresAt: Date;
    };
  }
}

export type Application = Selectable<Tables['approvals']>;
