import { createUpload, readUploadFile } from '../features/project-uploads/manage-uploads.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** A preview that waits to be registered, with two rows to mend. */
export async function seedUploads(world: DemoWorld): Promise<void> {
  const { tx, solar, now } = world;
  const daysAgo = (days: number): string => addToDate(utcDate(now), { days: -days });
  const file = `Owner first name;Owner last name;Street;Postcode;City;Panel count;Panel type;Watt class;Operation start;Panel serials
Marta;Lindner;Amselweg 4;14467;Potsdam;16;Alpha;405;${daysAgo(21)};
Jonas;Weidt;Am Mühlenteich 12;16321;Bernau;22;Alpha;405;${daysAgo(17)};
Elif;Karan;Birkenallee 31;146;Falkensee;12;Alpha;405;${daysAgo(12)};
Paul;Rehberg;Seeblick 7;15537;Erkner;18;Alpha;405;${daysAgo(9)};
Nora;Tessmer;Gartenstraße 58;14513;Teltow;1;Alpha;405;${daysAgo(4)};6.93217E+12`;
  const actor = await actorOf(world, 'SOLARADMIN', 'projects.write');
  const options = { name: 'recent-roofs.csv', pastProjects: false };
  await createUpload(tx, actor, solar.id, await readUploadFile(Buffer.from(file), options), options, now);
}
