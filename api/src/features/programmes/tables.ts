import type { Generated, Selectable } from 'kysely';
import type { Names } from '../../core/languages.ts';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { Money } from '../ledger/amounts.ts';
import type { Level, ProgrammeForm, Rate } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    programmes: Omit<ProgrammeForm, 'rates' | 'levels' | 'coinValue'> & {
      id: Generated<number>;
      brandId: number;
      rates: Json<Rate[]>;
      levels: Json<Level[]>;
      coinValue: Json<Money> | null;
      termsVersion: Generated<number>;
      /** Rises with each change of what a project earns. Projects that were settled under an older one are pending. */
      revision: Generated<number>;
    };
    programmeTerms: { programmeId: number; version: number; texts: Json<Names>; publishedAt: Date };
    termsAcceptances: {
      programmeId: number;
      partnerId: number;
      version: number;
      userId: number | null;
      acceptedAt: Date;
    };
    /** The users who have seen a programme's welcome. */
    programmeWelcomes: { programmeId: number; userId: number };
    /** Staff's choice for a partner, which overrules its country and tier. Without a programme, it is excluded. */
    programmeChoices: { partnerId: number; brandId: number; programmeId: number | null };
    /** A view: the one programme of a brand that each partner is in today. */
    programmeMembers: { partnerId: number; brandId: number; programmeId: number };
  }
}

export type Programme = Selectable<Tables['programmes']>;
