import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { ShownAddress } from '../consumers/schemas.ts';

export const STATUS_CODES = { CONCEPT: 0, REGISTERED: 2, INVALID: 3, REVERSED: 4 } as const;
export type ProjectStatus = keyof typeof STATUS_CODES;

/** `MIGRATION` marks a past project: it claims its serials and counts as volume, but sends no mail and earns no coins. */
export const SOURCES = ['PORTAL', 'SCANNER', 'UPLOAD', 'THIRD_PARTY', 'ADMIN', 'ADMIN_UPLOAD', 'MIGRATION'] as const;
export type Source = (typeof SOURCES)[number];

export const PLACES = ['ROOFTOP', 'GROUND_MOUNT'] as const;
export const TYPES = ['RESIDENTIAL', 'COMMERCIAL'] as const;

export interface Site {
  address: ShownAddress;
  company: string | null;
  person: {
    salutation: 'EMPTY' | 'MR' | 'MS';
    title: string;
    firstname: string;
    lastname: string;
    email: string | null;
    phone: string | null;
  } | null;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    projects: {
      id: Generated<number>;
      brandId: number;
      installerId: number;
      /** The distributor's company, if that entered the project for the installer. */
      enteredById: number | null;
      externalId: string | null;
      status: ProjectStatus;
      /** Why it is invalid or reversed. */
      statusReason: string | null;
      source: Source;
      name: string;
      description: string | null;
      installationPlace: (typeof PLACES)[number] | null;
      installationType: (typeof TYPES)[number] | null;
      /** As typed. Volume and coins go by the panels. */
      systemWatts: number | null;
      installationDate: CalendarDate | null;
      invoiceDate: CalendarDate | null;
      consumerId: number | null;
      distributorId: number | null;
      leadId: number | null;
      site: Site | null;
      /** Equal for the same installer, site and day. */
      siteKey: string | null;
      /** Whether the site's town or postcode has been looked up for `lat` and `lng`. */
      sitePlaced: Generated<boolean>;
      lat: number | null;
      lng: number | null;
      /** Who is mailed the certificate. */
      sendToConsumer: boolean;
      sendToInstaller: boolean;
      panelCount: Generated<number>;
      panelWatts: Generated<number>;
      /** Panels with a serial that no delivery has. */
      unverifiedCount: Generated<number>;
      seriallessCount: Generated<number>;
      /** Set at registration, if it has no serials and another project has its `siteKey`. */
      likelyDuplicateOfId: number | null;
      version: Generated<number>;
      createdAt: Date;
      updatedAt: Date;
      registeredAt: Date | null;
      reversedAt: Date | null;
    };
    /** One panel with its serial, or a number of one model without. */
    projectPanels: {
      id: Generated<number>;
      projectId: number;
      productId: number;
      serial: string | null;
      serialKey: string | null;
      quantity: number;
      /** Of one panel, from the catalog, frozen at registration. */
      watts: number | null;
      /** Whether a delivery has its serial. */
      verified: boolean;
    };
    /** A registered project's panels added up by product, so that a report need not read each one. */
    projectModels: { projectId: number; productId: number; panels: number; watts: number };
    /** Who owned a registered project before, so that an erasure finds what it said about them. */
    formerOwners: { consumerId: number; projectId: number; until: Date };
    claimedSerials: {
      brandId: number;
      serialKey: string;
      projectId: number;
      /** The panel was replaced. It has left the project, and nobody can register it again. */
      retired: Generated<boolean>;
    };
  }
}

export type ProjectRow = Selectable<Tables['projects']>;
export type Panel = Omit<Selectable<Tables['projectPanels']>, 'id' | 'projectId'>;
