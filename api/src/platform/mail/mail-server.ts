import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';

const REST_MS = 5000;

/** Starts the message of every failure that is not the mail's own. */
export const OUT_OF_REACH = 'The mail server cannot be used';

/** The connections to an SMTP server. Idle ones close by themselves. */
class MailServer {
  readonly #transport: Transporter;
  #outage?: { error: Error; restUntil: number };

  constructor(url: string) {
    const timeouts = { connectionTimeout: 15_000, greetingTimeout: 30_000, socketTimeout: 60_000, idleTimeout: 1000 };
    this.#transport = createTransport({ url, ...timeouts, pool: true, maxRequeues: 1 });
  }

  #noteOutage(cause: Error, restMs: number): Error {
    const error = new Error(`${OUT_OF_REACH}: ${cause.message}`);
    this.#outage = { error, restUntil: performance.now() + restMs };
    return error;
  }

  /** Connects and signs in. */
  async verify(): Promise<void> {
    await this.#transport.verify().catch((error) => Promise.reject(this.#noteOutage(error, REST_MS)));
    this.#outage = undefined;
  }

  /** Throws while the server is known to be away, so that a backlog does not draw files and wait for it mail by mail. */
  async checkOutage(): Promise<void> {
    if (!this.#outage) return;
    if (performance.now() < this.#outage.restUntil) throw this.#outage.error;
    await this.verify();
  }

  async send(mail: SendMailOptions): Promise<void> {
    await this.#transport.sendMail(mail).catch((error) => {
      // No rest yet: one mail that breaks its connection must not hold up the others.
      throw ['EENVELOPE', 'EMESSAGE'].includes(error.code) ? error : this.#noteOutage(error, 0);
    });
  }
}

const servers = new Map<string, MailServer>();

export function mailServerAt(url: string): MailServer {
  const server = servers.get(url) ?? new MailServer(url);
  servers.set(url, server);
  return server;
}
