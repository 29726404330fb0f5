import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { freePorts, program } from './programs.ts';

const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/** SeaweedFS on loopback, not yet started. `env` is what Dealerhub needs to keep its files there. */
export async function seaweedIn(folder) {
  const ports = await freePorts(PORTS.length);
  const [accessKeyId, secretAccessKey] = ['drill', randomBytes(16).toString('hex')];
  const [endpoint, region, Bucket] = [`http://127.0.0.1:${ports[PORTS.indexOf('s3.port')]}`, 'us-east-1', 'dealerhub'];
  const client = new S3Client({
    endpoint,
    region,
    forcePathStyle: true,
    credentials: { accessKeyId, secretAccessKey },
  });

  const credentials = [{ accessKey: accessKeyId, secretKey: secretAccessKey }];
  const identities = [{ name: 'drill', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const options = {
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    's3.ip.bind': '127.0.0.1',
    ...Object.fromEntries(PORTS.map((name, place) => [name, ports[place]])),
    's3.port.iceberg': 0,
    'filer.localSocket': 'filer.sock',
    's3.localSocket': 's3.sock',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 1024,
    'volume.max': 32,
    'volume.preStopSeconds': 0,
    dir: folder,
    s3: true,
    's3.config': 's3.json',
  };
  async function isReady() {
    const promptly = { abortSignal: AbortSignal.timeout(10_000) };
    await client.send(new CreateBucketCommand({ Bucket }), promptly).catch(() => {});
    return client.send(new PutObjectCommand({ Bucket, Key: 'ready', Body: 'yes' }), promptly).catch(() => false);
  }
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  return Object.assign(program('weed', ['server', ...flags], { cwd: folder, isReady }), {
    client,
    env: {
      S3_ENDPOINT: endpoint,
      S3_REGION: region,
      S3_BUCKET: Bucket,
      S3_ACCESS_KEY_ID: accessKeyId,
      S3_SECRET_ACCESS_KEY: secretAccessKey,
    },
  });
}
