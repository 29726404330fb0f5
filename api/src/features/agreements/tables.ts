import type { Generated } from 'kysely';

export const aboutVersion = (id: number): string => `agreement-version:${id}`;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    agreements: {
      id: Generated<number>;
      brandId: number;
      title: string;
      allPartners: boolean;
      partnerIds: number[];
      tiers: string[];
      channelIds: number[];
      archived: Generated<boolean>;
    };
    /** A draft until it is published. From then on neither its text nor its files change. */
    agreementVersions: {
      id: Generated<number>;
      agreementId: number;
      number: number;
      text: string;
      publishedAt: Date | null;
    };
    /** A view: each agreement's latest published version. */
    currentAgreementVersions: { id: number; agreementId: number; number: number; publishedAt: Date };
    agreementConfirmations: {
      id: Generated<number>;
      versionId: number;
      partnerId: number;
      userId: number;
      confirmedAt: Date;
    };
    /** Which partners were asked by mail. */
    agreementRequests: { versionId: number; partnerId: number };
  }
}
