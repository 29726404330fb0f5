import type { Generated, Selectable } from 'kysely';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { TYPES } from '../projects/tables.ts';
import type { Answers, Question } from '../questions/questions.ts';
import type { Contest, Prize, Region } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    contests: {
      id: Generated<number>;
      brandId: number;
      kind: Contest['kind'];
      name: string;
      slug: string;
      description: string;
      terms: string;
      image: string | null;
      published: boolean;
      timeZone: string;
      startsOn: CalendarDate;
      endsOn: CalendarDate;
      /** The start of `startsOn` and the end of `endsOn`, in the time zone. */
      opensAt: Date;
      closesAt: Date;
      installedFrom: CalendarDate | null;
      installedTo: CalendarDate | null;
      productIds: number[];
      prizes: Json<Prize[]>;
      regions: Json<Region[]>;
      questions: Json<Question[]>;
      rankingSize: number;
      pageSecret: string;
      finishedAt: Date | null;
    };
    /** Every slug that a contest has had, so that links survive a rename. */
    contestSlugs: { slug: string; contestId: number };
    contestEntries: {
      id: Generated<number>;
      contestId: number;
      projectId: number;
      partnerId: number;
      /** Who accepted the terms, at `createdAt`. */
      userId: number;
      name: string;
      installationType: (typeof TYPES)[number];
      description: string;
      createdAt: Date;
      /** Set when the contest is finished. */
      finalQualifies: boolean | null;
    };
    contestFiles: {
      id: Generated<number>;
      contestId: number;
      /** Null while the file waits for its entry. */
      entryId: number | null;
      userId: number;
      fileKey: string;
      name: string;
      /** This and `size` are null until the whole file has arrived. */
      mediaType: string | null;
      size: number | null;
      createdAt: Date;
    };
    contestRatings: { entryId: number; userId: number; stars: number };
    contestParticipants: {
      contestId: number;
      partnerId: number;
      /** Who accepted the terms, at `joinedAt`. */
      userId: number;
      /** The company's when it joined, so that a change of address cannot pick an easier region. */
      country: string;
      answers: Json<Answers>;
      joinedAt: Date;
      /** These three are set when the contest is finished. */
      finalWatts: number | null;
      finalProjects: number | null;
      finalReachedAt: Date | null;
    };
    contestWinners: {
      contestId: number;
      /** An installation type, or a region's name. */
      category: string;
      position: number;
      partnerId: number;
      entryId: number | null;
    };
  }
}

export type ContestRow = Selectable<Tables['contests']>;
