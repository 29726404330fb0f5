// Registers a project and saves its certificate. Running it again changes nothing.
//   DEALERHUB_URL=… DEALERHUB_KEY=… npx tsx register-project.ts project.json [--dry-run]
import { readFile, writeFile } from 'node:fs/promises';
import { connect, type ProjectForm, Refusal } from './client.ts';

const { DEALERHUB_URL = 'http://127.0.0.1:3000', DEALERHUB_KEY = '' } = process.env;
const [file = 'project.json', flag] = process.argv.slice(2);
const api = connect(DEALERHUB_URL, DEALERHUB_KEY);

async function register(body: ProjectForm, dryRun: boolean): Promise<void> {
  const { data: project } = await api.POST('/v1/solar/projects/create-and-register', {
    params: { query: dryRun ? { dryRun } : {}, header: { 'idempotency-key': body.externalID ?? crypto.randomUUID() } },
    body,
  });
  if (!project) return;
  for (const { detail } of project.warnings) console.log(`Warning: ${detail}`);
  if ('dryRun' in project) return console.log(`Would register ${project.registeredSystemSize} kWp`);
  console.log(`Registered project ${project.id} with ${project.registeredSystemSize} kWp`);

  const { data: pdf } = await api.GET('/v1/solar/projects/{id}/certificate', {
    params: { path: { id: project.id } },
    parseAs: 'stream',
  });
  if (pdf) await writeFile(`certificate-${project.id}.pdf`, pdf);
  console.log(`Saved certificate-${project.id}.pdf`);
}

try {
  await register(JSON.parse(await readFile(file, 'utf8')), flag === '--dry-run');
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
