import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { ShownAddress } from '../consumers/schemas.ts';
import type { Years } from './settings.ts';

export const CERTIFICATE_STATUSES = ['VALID', 'SUPERSEDED', 'REVOKED'] as const;

/** Why a version follows another. */
export const REASONS = ['OWNER', 'SITE', 'INSTALLER', 'DATE', 'PANELS', 'LANGUAGE', 'REVALIDATED'] as const;
export type Reason = (typeof REASONS)[number];

export const RECIPIENTS = ['CONSUMER', 'INSTALLER'] as const;
export type Recipient = (typeof RECIPIENTS)[number];

export interface Model {
  productID: number;
  name: string;
  family: string | null;
  watts: number | null;
  /** With those that have no serial. */
  quantity: number;
  serials: string[];
}

export type FamilyTerms = Years & { family: string | null };

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** What was certified stays as it is. Only `owner` and `site` are personal, and they are blanked when it ends. */
    certificates: {
      id: Generated<number>;
      projectId: number;
      version: number;
      /** Opens the public check. */
      token: string;
      status: (typeof CERTIFICATE_STATUSES)[number];
      reasons: Reason[];
      language: string;
      owner: Json<{ name: string; contact: string | null }> | null;
      site: Json<{ name: string | null; address: ShownAddress }> | null;
      country: string;
      installer: Json<{ id: number; name: string; city: string | null }>;
      installationDate: CalendarDate;
      /** Whether the installer was, on the installation date. */
      certified: boolean;
      panelCount: number;
      panelWatts: number;
      terms: Json<FamilyTerms[]>;
      models: Json<Model[]>;
      authorId: number | null;
      issuedAt: Date;
      endedAt: Date | null;
    };
    certificateMailings: {
      id: Generated<number>;
      certificateId: number;
      recipient: Recipient;
      /** Those of a mass upload let the others go first. */
      isBulk: boolean;
      /** Null until the mail is written, and again once it is no longer kept. */
      mailId: number | null;
      /** Copied from the mail when that is no longer kept. */
      sentAt: Date | null;
      createdAt: Date;
    };
  }
}

export type CertificateRow = Selectable<Tables['certificates']>;

export const certificateNumber = ({ projectId, version }: Pick<CertificateRow, 'projectId' | 'version'>): string =>
  `${String(projectId).padStart(6, '0')}-${version}`;
