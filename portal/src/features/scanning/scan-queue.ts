import { connected } from '../../api/connection.ts';
import { hasCode } from '../../api/problem.ts';
import { useSession } from '../../app/session.ts';
import { createStore, useStore } from '../../lib/store.ts';
import { changePanels } from '../projects/project.ts';
import { byUrgency, couldBeSerial, isOpen, type Scan, verdictOf } from './scan.ts';

/** On a weak signal a request can hang for minutes. Sending a scan twice does no harm. */
const PATIENCE_MS = 15_000;

export interface ScanState {
  /** Those that are not part of the project yet, in the order of scanning. */
  open: Scan[];
  /** What the user was last told. */
  latest?: Scan;
  /** Why the server refused the waiting ones. */
  failure?: unknown;
}

/** A project's serials on their way to the server. They are stored on the device until it has taken them. */
export class ScanQueue {
  readonly state;
  #sending = false;

  constructor(
    private readonly projectID: number,
    private readonly storageKey: string,
  ) {
    this.state = createStore<ScanState>({ open: JSON.parse(localStorage.getItem(storageKey) ?? '[]') });
    connected.subscribe(() => connected.get() && this.send());
    queueMicrotask(() => this.send());
  }

  add(code: string, scanned: boolean): void {
    const { open } = this.state.get();
    const isRepeated = open.some((scan) => scan.code.toUpperCase() === code.toUpperCase());
    const verdict = !couldBeSerial(code) ? 'unreadable' : isRepeated ? 'repeated' : 'waiting';
    const scan: Scan = { code, scanned, verdict };
    this.#change({ latest: scan, open: isOpen(scan) ? [...open, scan] : open });
    void this.send();
  }

  /** Sends the unknown serials again, as panels of this model. */
  nameModel(productID: number): void {
    const named = (scan: Scan): Scan =>
      scan.verdict === 'unknown' ? { ...scan, verdict: 'waiting', productID } : scan;
    this.#change({ open: this.state.get().open.map(named) });
    void this.send();
  }

  discard(scans: Scan[]): void {
    const open = this.state.get().open.filter((scan) => !scans.includes(scan));
    this.#change({ open, latest: undefined, failure: undefined });
  }

  forgetLatest(): void {
    this.#change({ latest: undefined });
  }

  async send(): Promise<void> {
    const batch = this.state.get().open.filter(({ verdict }) => verdict === 'waiting');
    if (this.#sending || batch.length === 0) return;
    this.#sending = true;
    const mayGoOn = await this.#deliver(batch);
    this.#sending = false;
    if (mayGoOn) await this.send();
  }

  async #deliver(batch: Scan[]): Promise<boolean> {
    const add = batch.map(({ code, productID }) => ({ serialnumber: code, productID }));
    const scanned = batch.some((scan) => scan.scanned);
    const timeout = AbortSignal.timeout(PATIENCE_MS);
    try {
      const results = await changePanels(this.projectID, { add, scanned }, timeout);
      const answered = results.map((result, index) => ({
        ...(batch[index] as Scan),
        result,
        verdict: verdictOf(result),
      }));
      this.#change({
        open: this.state
          .get()
          .open.map((scan) => answered[batch.indexOf(scan)] ?? scan)
          .filter(isOpen),
        latest: answered.toReversed().sort(byUrgency)[0],
        failure: undefined,
      });
      return true;
    } catch (error) {
      if (!timeout.aborted && !hasCode(error, 'offline')) this.#change({ failure: error });
      return timeout.aborted;
    }
  }

  #change(changes: Partial<ScanState>): void {
    this.state.set({ ...this.state.get(), ...changes });
    if (changes.open?.length) localStorage.setItem(this.storageKey, JSON.stringify(changes.open));
    else if (changes.open) localStorage.removeItem(this.storageKey);
  }
}

/** They outlive the page, so that scans are also sent after the user has left it. */
const queues = new Map<string, ScanQueue>();

export function useScans(projectID: number): ScanState & { queue: ScanQueue } {
  const key = `dealerhub.scans.${useSession().user.id}.${projectID}`;
  const queue = queues.get(key) ?? new ScanQueue(projectID, key);
  queues.set(key, queue);
  return { ...useStore(queue.state), queue };
}
