// The real application, with the contenders as further routes. It prints where it listens.
import { buildApp } from '../src/app.ts';
import { readConfig } from '../src/config.ts';
import { openPlatform } from '../src/platform/platform.ts';
import { contenderRoutes } from './contenders.ts';

const platform = await openPlatform(readConfig(process.env));
const app = await buildApp(platform);
await contenderRoutes(app, platform);
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
