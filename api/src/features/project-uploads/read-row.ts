import type { z } from 'zod';
import { utcDate } from '../../platform/clock.ts';
import { readIdentifier, readYesNo, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { cleanCell, type Row } from '../../platform/spreadsheets/table.ts';
import { READERS as PRODUCT_READERS } from '../catalog/import/read-cells.ts';
import { type ProjectForm, projectForm } from '../projects/schemas.ts';
import type { Field } from './columns.ts';
import type { Model } from './find-model.ts';
import { Line } from './line.ts';
import type { Lookups } from './load-lookups.ts';
import { readCount, readInstallationType, readSerials } from './read-cells.ts';
import { partyField, readParties } from './read-parties.ts';

/** A row as a project's form. */
export interface Reading {
  line: Line;
  name: string;
  /** Undefined if the line's remarks reject it. */
  form?: ProjectForm;
  /** In the order of the form's `panels`. */
  serials: { value: string; column: number }[];
  panelCount?: number;
  /** An unknown model is no fault as long as deliveries have all the serials. */
  model?: Model | Unreadable;
  /** The row does not give the size, so the form's is a stand-in until its panels are known. */
  isSizedByPanels: boolean;
  registeredAt?: Date;
}

const LONGEST_NAME = 200;
const STAND_IN_SIZE = 0.001;
const INVALID_WATTS = new Unreadable('is not a whole number of watts', 'invalid_watts');

export const FIELD_OF_PATH: Record<string, Field> = {
  name: 'projectName',
  externalID: 'externalID',
  installerID: 'installer',
  distributorID: 'distributor',
  installationDate: 'installationDate',
  systemSize: 'panelCount',
  panels: 'panelCount',
};

function readWatts(cell: string): number | Unreadable {
  const watts = PRODUCT_READERS.watts(cell, '');
  return typeof watts === 'number' ? watts : INVALID_WATTS;
}

function readPanels(line: Line, { upload, holdsSerials, model: findModel }: Lookups) {
  const serials: Reading['serials'] = [];
  for (const [column, cell] of line.row.cells.entries()) {
    if (holdsSerials(column)) for (const value of readSerials(cell)) serials.push({ value, column });
    else if (cell && column >= upload.headers.length) line.note('extra_cells', column);
  }
  for (const { value, column } of serials) {
    const serial = readIdentifier(value);
    if (serial instanceof Unreadable) line.note(serial.code, column, { value });
  }
  const panelCount = line.read('panelCount', readCount);
  const watts = line.read('wattClass', readWatts);
  const panelType = line.text('panelType');
  const model = panelType ? findModel(panelType, watts) : undefined;
  const productID = model instanceof Unreadable ? undefined : model?.id;
  const counted = panelCount ? [{ productID, quantity: panelCount }] : [];
  const panels = serials.length > 0 ? serials.map(({ value }) => ({ serialnumber: value, productID })) : counted;
  const size = panelCount && watts && (panelCount * watts) / 1000;
  return { serials, panelCount, model, isSizedByPanels: !size, fields: { panels, systemSize: size || STAND_IN_SIZE } };
}

/** At 10:00 UTC, it is that day in nearly every time zone. */
function readRegisteredAt(line: Line, { date }: Lookups, installedOn: string | undefined, now: Date): Date {
  const given = line.read('registrationDate', date);
  if (given && given > utcDate(now)) line.note('date_in_future', 'registrationDate');
  return new Date(Math.min(Date.parse(`${given ?? installedOn}T10:00:00Z`), now.getTime()));
}

function codeOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'too_big' || issue.code === 'too_small') return issue.code;
  if (issue.path.at(-1) === 'email') return 'invalid_email';
  const code = issue.code === 'custom' ? issue.params?.code : undefined;
  return code === 'required' ? 'missing_owner' : (code ?? 'invalid');
}

export function readRow(row: Row, lookups: Lookups, now: Date): Reading {
  const { upload } = lookups;
  const line = new Line(upload, row);
  const installer = line.text('installer') ? line.read('installer', lookups.installer) : lookups.defaultInstaller;
  if (!installer && !line.text('installer')) line.note('missing_installer', 'installer');
  const parties = readParties(line, installer?.country);
  const { fields, ...panels } = readPanels(line, lookups);

  const { company, person } = parties.consumer;
  const owner = company ?? [person.firstname, person.lastname].join(' ').trim();
  const ownerAndTown = [owner, parties.installationSite?.address.city].filter(Boolean).join(', ');
  const name = line.text('projectName') ?? cleanCell(ownerAndTown.slice(0, LONGEST_NAME));
  const installationDate = line.read('installationDate', lookups.date);
  const registeredAt = upload.pastProjects ? readRegisteredAt(line, lookups, installationDate, now) : undefined;
  const mails = upload.pastProjects
    ? { sendToConsumer: false, sendToInstaller: false }
    : { sendToConsumer: line.read('sendToOwner', readYesNo), sendToInstaller: line.read('sendToInstaller', readYesNo) };

  const { data, error } = projectForm.safeParse({
    ...{ ...parties, ...fields, ...mails, name, installationDate },
    externalID: line.read('externalID', readIdentifier),
    installerID: installer?.id,
    distributorID: line.read('distributor', lookups.distributor) ?? upload.distributorId ?? undefined,
    installationType: line.read('installationType', readInstallationType),
  });
  // Only what follows from a fault that is remarked on already goes unsaid.
  const hasNoCountry = !installer || line.remarks.some(({ code }) => code === 'unknown_country');
  for (const issue of error?.issues ?? []) {
    const [first, index] = issue.path;
    const last = issue.path.at(-1);
    if ((first === 'name' && !name) || (hasNoCountry && (last === 'country' || last === 'zipcode'))) continue;
    const serial = first === 'panels' ? panels.serials[Number(index)] : undefined;
    const about = serial?.column ?? FIELD_OF_PATH[String(first)] ?? partyField(issue.path, parties);
    line.note(codeOf(issue), about, serial);
  }
  return { line, name, ...panels, registeredAt, form: line.remarks.length > 0 ? undefined : data };
}
