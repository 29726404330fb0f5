import { EventEmitter, once } from 'node:events';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { openPrivateFile } from '../../api/src/platform/files/private-files.ts';
import { dealerhub } from '../../api/src/testing/cli.ts';
import { installationForTest } from '../../api/src/testing/installation.ts';
import { aRow, csvOf, UPLOADS } from '../../api/src/testing/project-uploads.ts';
import { PDF_FILE } from '../../api/src/testing/projects.ts';
import { unique } from '../../api/src/testing/users.ts';
import { REGISTER, requestOf } from './business.ts';

const LONG = { timeout: 600_000 };
/** More than are registered within the request, so that jobs do it. */
const LARGE_UPLOAD_ROWS = 1100;

/**
 * Clients that write at a walking pace to the server at `url`, and repeat a request until it is acknowledged.
 * They wait while `url` is unset.
 */
export class Workload {
  url?: string;
  acknowledged = { projects: [], sales: [], vouchers: [], uploads: [], files: [] };
  retries = 0;
  stoppedUploads = 0;
  /** Answers that are neither a success nor a clear "not now". */
  faults = [];
  #mailedOwners = [];
  #silentOwners = [];
  #clients = [];
  #events = new EventEmitter();
  #isEnding = false;
  #isOver = false;

  constructor(
    private business,
    private dice,
  ) {
    onTestFinished(() => {
      this.#isOver = true;
    });
  }

  async #send(request) {
    for (; !this.#isOver; await setTimeout(200)) {
      if (!this.url) continue;
      const answer = await request(this.url).catch(() => undefined);
      if (answer?.status < 300) return answer.body;
      if (answer && answer.status !== 503) throw new Error(`${answer.status} ${JSON.stringify(answer.body)}`);
      this.retries++;
    }
    throw new Error('The test is over');
  }

  async #write(path, body) {
    const request = requestOf(this.business, path, body);
    this.#events.emit('write');
    const answer = await this.#send(request);
    // A fault seldom falls between a commit and its answer, so some answers are taken as lost.
    return this.dice.chance(0.1) ? this.#send(request) : answer;
  }

  async #registerProject() {
    const form = this.business.newProject();
    const { id } = await this.#write(REGISTER, form);
    this.acknowledged.projects.push(id);
    this.#mailedOwners.push(form.consumer.person.email);

    const content = Buffer.concat([PDF_FILE, Buffer.alloc(200_000, unique('file'))]);
    const { fileID } = await this.#write(`/v1/solar/projects/${id}/files?name=invoice.pdf`, content);
    this.acknowledged.files.push({ id: fileID, content });
  }

  /** Says whether the upload got there. The server gives one up that was cut off five times without progress. */
  async #reaches(id, wanted) {
    for (; ; await setTimeout(500)) {
      const { status, stopReason } = await this.#send(requestOf(this.business, `${UPLOADS}/${id}`));
      if (status === wanted) return true;
      if (status !== 'STOPPED') continue;
      expect(stopReason).toBe('INTERRUPTED');
      return false;
    }
  }

  async #registerFile(file) {
    const { id } = await this.#write(`${UPLOADS}?distributorID=${this.business.distributorID}`, file);
    this.acknowledged.uploads.push(id);
    if (!(await this.#reaches(id, 'CHECKED'))) return false;
    await this.#write(`${UPLOADS}/${id}/register`, {});
    return this.#reaches(id, 'DONE');
  }

  async #upload(rowCount, isMailed) {
    const owners = Array.from({ length: rowCount }, () => `${unique('owner')}@example.com`);
    const site = { 'Owner zip': '2000', 'Owner city': 'Sydney' };
    const mail = { 'Certificate send': isMailed ? 'yes' : 'no', 'Certificate send to installer': 'no' };
    const file = csvOf(owners.map((owner) => aRow({ 'Owner e-mail': owner, ...site, ...mail })));
    while (!(await this.#registerFile(file))) this.stoppedUploads++;
    (isMailed ? this.#mailedOwners : this.#silentOwners).push(...owners);
  }

  #keepUp(pauseMs, work) {
    const loop = async () => {
      do {
        await work();
        await setTimeout(this.dice.next() * 2 * pauseMs);
      } while (!this.#isEnding && !this.#isOver);
    };
    this.#clients.push(loop().catch((error) => this.faults.push(error.message)));
  }

  start({ withLargeUpload = false } = {}) {
    const { sales, vouchers } = this.acknowledged;
    const createSale = () => this.#write('/v1/sales/create-and-register', this.business.newSale());
    this.#keepUp(1000, () => this.#registerProject());
    this.#keepUp(2000, async () => sales.push((await createSale()).id));
    this.#keepUp(1500, async () => vouchers.push((await this.#write('/v1/vouchers', { coins: 10 })).id));
    this.#keepUp(3000, () => this.#upload(2, true));
    if (withLargeUpload) {
      this.#clients.push(this.#upload(LARGE_UPLOAD_ROWS, false).catch((error) => this.faults.push(error.message)));
    }
  }

  /** Returns as the last of so many more writes leaves. */
  async nextWrites(count) {
    for (let seen = 0; seen < count; seen++) {
      expect(this.faults).toEqual([]);
      await once(this.#events, 'write', { signal: AbortSignal.timeout(LONG.timeout) });
    }
  }

  /** Lets the clients finish what they have begun, and waits for the mail that it causes. */
  async finish({ received }) {
    this.#isEnding = true;
    await Promise.all(this.#clients);
    expect(this.faults).toEqual([]);

    const withPdf = () => received.filter(({ attachments }) => attachments[0]?.content.includes('%%EOF'));
    const idsOf = (mails) => new Set(mails.map(({ messageId }) => messageId));
    const mailsTo = (owner) => idsOf(withPdf().filter(({ recipients }) => recipients.includes(owner))).size;
    await expect.poll(() => this.#mailedOwners.filter((owner) => mailsTo(owner) !== 1), LONG).toEqual([]);
    const voucherMails = () => idsOf(withPdf().filter(({ attachments }) => /-voucher-/.test(attachments[0].filename)));
    await expect.poll(() => voucherMails().size, LONG).toBe(this.acknowledged.vouchers.length);
  }

  /** With the server stopped: the database holds what was acknowledged, once, and nothing else. */
  async expectEachWriteOnce(env) {
    expect(await dealerhub(['check'], env)).toMatchObject({ code: 0 });
    const { db, platform } = await installationForTest(env);
    const column = async (statement) => (await sql.raw(statement).execute(db)).rows.flatMap(Object.values).sort();
    const { projects, sales, vouchers, uploads, files } = this.acknowledged;

    expect(await column(`select id from projects where source <> 'UPLOAD'`)).toEqual(projects.toSorted());
    expect(await column('select id from sales')).toEqual(sales.toSorted());
    expect(await column('select id from vouchers')).toEqual(vouchers.toSorted());
    expect(await column('select id from project_uploads')).toEqual(uploads.toSorted());
    expect(await column('select id from attachments')).toEqual(files.map(({ id }) => id).sort());
    expect(
      await column(`select person ->> 'email' from projects join consumers on consumers.id = consumer_id
        join certificates on project_id = projects.id`),
    ).toEqual([...this.#mailedOwners, ...this.#silentOwners].sort());
    expect(await column('select project_id from project_coins')).toEqual(expect.arrayContaining(projects));
    for (const { id, content } of files) {
      const [key] = await column(`select file_key from attachments where id = ${id}`);
      expect(content.equals(await buffer(await openPrivateFile(platform.files, key)))).toBe(true);
    }
    const keys = await column(`select file_key from attachments
      union select payload ->> 'key' from graphile_worker._private_jobs where key like 'delete-private-file:%'`);
    for await (const name of platform.files.list()) expect(keys).toContain(basename(name));
    expect(await column('select task_identifier from graphile_worker.jobs where attempts >= max_attempts')).toEqual([]);
  }

  figures({ received }) {
    const mails = new Set(received.map(({ messageId }) => messageId)).size;
    return {
      ...Object.fromEntries(Object.entries(this.acknowledged).map(([kind, writes]) => [kind, writes.length])),
      uploadedProjects: this.#mailedOwners.length + this.#silentOwners.length - this.acknowledged.projects.length,
      retries: this.retries,
      stoppedUploads: this.stoppedUploads,
      certificatesMailedToOwners: this.#mailedOwners.length,
      mails,
      secondCopies: received.length - mails,
    };
  }
}
