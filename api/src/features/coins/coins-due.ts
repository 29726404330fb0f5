import { asThousandths } from '../ledger/amounts.ts';
import { dayIn, expiryOf } from '../programmes/calendar.ts';
import { rateFor } from '../programmes/rates.ts';
import type { Programme } from '../programmes/tables.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { type Award, type Line, REASONS, type Reason } from './tables.ts';

export interface Facts {
  project: ProjectRow;
  /** As the catalog names them today. */
  panels: Omit<Line, 'coinsPerKw'>[];
  /** The brand's. */
  programmes: Programme[];
  installer: { country: string; programmeId: number | null };
  /** How the project was last settled. */
  before: Award | undefined;
}

export type Hold = 'UNVERIFIED_SERIALS' | 'LIKELY_DUPLICATE';

/** A project stays in the programme that it first came under, wherever its installer goes later. */
function placeOf({ project, programmes, installer, before }: Facts): { programme?: Programme; kept?: Award } {
  const kept = before?.programmeId && before.partnerId === project.installerId ? before : undefined;
  return { programme: programmes.find(({ id }) => id === (kept ?? installer).programmeId), kept };
}

/** Panels that have earned keep the name under which they did, so that editing the catalog takes no coins. */
function rateLines(panels: Facts['panels'], programme: Programme, installedOn: string, kept?: Award): Line[] {
  return panels.map((panel) => {
    const rated = kept?.lines.find((line) => line.productID === panel.productID && line.coinsPerKw !== null);
    const { model, family } = rated ?? panel;
    const rate = rateFor(programme.rates, { model, family }, installedOn);
    return { ...panel, model, family, coinsPerKw: rate?.coinsPerKw ?? null };
  });
}

/** In thousandths, rounded down once. */
function worth(lines: Line[], wattsOf: (line: Line) => number): number {
  const sum = lines.reduce(
    (all, line) => all + BigInt(wattsOf(line)) * BigInt(asThousandths(line.coinsPerKw ?? 0)),
    0n,
  );
  return Number(sum / 1000n);
}

function whyExcluded({ project, programmes, installer }: Facts, programme: Programme | undefined): Reason | null {
  const { status, source, installationDate: day } = project;
  if (status === 'REVERSED') return 'CAMPAIGN_ITEM_CANCELLED_BY_SYSTEM';
  if (status === 'INVALID') return 'CAMPAIGN_ITEM_INVALID';
  if (source === 'MIGRATION') return 'REGISTRATION_DATE_INVALID';
  if (!programme) {
    const isServed = programmes.some(({ active, countries }) => active && countries.includes(installer.country));
    return isServed ? 'NO_BUSINESS_RELATION_FOUND' : 'INSTALLER_COUNTRY_INVALID';
  }
  return day && (day < programme.startsOn || day > (programme.endsOn ?? day)) ? 'INSTALLATION_DATE_INVALID' : null;
}

function whyWorthless(lines: Line[]): Reason {
  if (lines.length === 0) return 'CAMPAIGN_PRODUCT_NOT_FOUND';
  const rated = lines.filter(({ coinsPerKw }) => coinsPerKw !== null);
  if (rated.length === 0) return 'PRODUCT_DOES_NOT_PARTICIPATE';
  return rated.some(({ watts }) => !watts) ? 'WATTAGE_NOT_FOUND' : 'CAMPAIGN_PRODUCT_HAS_NO_VALUE';
}

export const holdOf = ({ source, likelyDuplicateOfId }: Pick<ProjectRow, 'source' | 'likelyDuplicateOfId'>): Hold =>
  source === 'THIRD_PARTY' && likelyDuplicateOfId !== null ? 'LIKELY_DUPLICATE' : 'UNVERIFIED_SERIALS';

type Outcome = Pick<Award, 'status' | 'reason' | 'amount' | 'held'>;

const nothing = (reason: Reason): Outcome => ({ status: REASONS[reason], reason, amount: 0, held: 0 });

function outcomeOf(facts: Facts, programme: Programme | undefined, lines: Line[]): Outcome {
  const excluded = whyExcluded(facts, programme);
  if (excluded) return nothing(excluded);
  const total = worth(lines, ({ watts }) => watts ?? 0);
  if (total === 0) return nothing(whyWorthless(lines));

  const decision = facts.before?.decision;
  const isDuplicate = holdOf(facts.project) === 'LIKELY_DUPLICATE';
  const trustedWatts = ({ watts, unverifiedWatts }: Line): number =>
    isDuplicate ? 0 : (watts ?? 0) - (programme?.holdUnverified ? unverifiedWatts : 0);
  const amount = decision === 'RELEASED' ? total : worth(lines, trustedWatts);
  const held = decision ? 0 : total - amount;
  if (amount + held === 0) return nothing('CAMPAIGN_ITEM_WITH_VALIDATION_ERRORS');
  return { status: held > 0 ? 'HELD' : 'GRANTED', reason: null, amount, held };
}

/** A past project counts in the year of its installation. At 10:00 UTC, nearly all the world has the same date. */
const countedAt = ({ source, installationDate }: ProjectRow, registeredAt: Date): Date =>
  source === 'MIGRATION' && installationDate ? new Date(`${installationDate}T10:00:00Z`) : registeredAt;

/** The one rule for what a project earns. A draft is taken as if it were registered now. */
export function coinsDue(facts: Facts, now: Date): Award {
  const { project, panels, before } = facts;
  const { programme, kept } = placeOf(facts);
  const registeredAt = project.registeredAt ?? now;
  const lines = programme
    ? rateLines(panels, programme, project.installationDate ?? dayIn(programme, registeredAt), kept)
    : [];
  return {
    projectId: project.id,
    brandId: project.brandId,
    partnerId: project.installerId,
    programmeId: programme?.id ?? null,
    revision: programme?.revision ?? null,
    ...outcomeOf(facts, programme, lines),
    decision: before?.decision ?? null,
    decisionReason: before?.decisionReason ?? null,
    lines,
    expiresAt: kept ? kept.expiresAt : programme ? expiryOf(programme, registeredAt) : null,
    watts: project.status === 'REGISTERED' ? panels.reduce((sum, { watts }) => sum + (watts ?? 0), 0) : 0,
    countedAt: countedAt(project, registeredAt),
  };
}
