import type { Generated } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { ContactPerson } from './company-fields.ts';

export type Approval = 'PENDING' | 'APPROVED' | 'REJECTED';

/** What a company says about itself. */
export interface CompanyColumns {
  name: string;
  legalName: string | null;
  street: string | null;
  nr: string | null;
  complement: string | null;
  zipcode: string | null;
  city: string | null;
  state: string | null;
  country: string;
  lat: number | null;
  lng: number | null;
  phone: string | null;
  fax: string | null;
  email: string | null;
  homepage: string | null;
  logo: string | null;
  legalForm: string | null;
  managementBody: string | null;
  /** The VAT number with its country's prefix; in Australia, the ABN. */
  salestaxid: string | null;
  taxnumber: string | null;
  crnumber: string | null;
  crcity: string | null;
  gln: string | null;
  contact: ContactPerson | null;
  termsAcceptedAt: Date | null;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    partners: CompanyColumns & { id: Generated<number>; approval: Approval; createdAt: Date; updatedAt: Date | null };
    /** A partner's relation with a brand. */
    partnerBrands: {
      partnerId: number;
      brandId: number;
      active: Generated<boolean>;
      tier: string | null;
      contractEnd: CalendarDate | null;
      /** The company's number in the brand's ERP system. Its stores have their own. */
      partnerNumber: string | null;
      certifiedOn: CalendarDate | null;
      /** The first day of an unbroken run of renewals, if that began before `certifiedOn`. */
      certifiedSince: CalendarDate | null;
      recertificationRequestedAt: Date | null;
      certifiedUntil: CalendarDate | null;
      /** Installed in the last 12 months. */
      recentWatts: Generated<number>;
      lastProjectOn: CalendarDate | null;
      accountManagerId: number | null;
    };
    /** The reminders that were mailed, each by how many days before the end it was due. */
    certificationReminders: { partnerId: number; brandId: number; certifiedUntil: CalendarDate; days: number };
  }
}
