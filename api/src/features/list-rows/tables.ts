/** The columns that queries name through the builder. The views `due_store_rows` and `due_partner_rows` define all. */
declare module '../../platform/database/tables.ts' {
  interface Tables {
    storeRows: {
      brandId: number;
      id: number;
      partnerId: number;
      country: string;
      lat: number | null;
      lng: number | null;
      tier: string | null;
    };
    partnerRows: { brandId: number; partnerId: number; tier: string | null };
  }
}
