import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** An SMTP server on loopback. Set `refuseWith` to a reply code to make it turn recipients away. */
export async function openMailServer() {
  const mailServer = { url: '', received: [], refuseWith: 0, close: () => new Promise((done) => smtp.close(done)) };
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      const responseCode = mailServer.refuseWith;
      done(responseCode ? Object.assign(new Error(`Cannot deliver to ${address}`), { responseCode }) : undefined);
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map((to) => to.address);
      // A sender that is killed leaves half a mail, which is not received.
      const mail = await simpleParser(stream).catch(done);
      if (!mail) return;
      mailServer.received.push({ ...mail, recipients });
      done();
    },
  });
  smtp.on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  mailServer.url = `smtp://127.0.0.1:${smtp.server.address().port}`;
  return mailServer;
}

/** One that lasts for the current test. */
export async function startMailServer() {
  const mailServer = await openMailServer();
  onTestFinished(mailServer.close);
  return mailServer;
}
