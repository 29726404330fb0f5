import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../platform/package-files.ts';

export const contract = parse(readFileSync(packagePath('openapi.yaml'), 'utf8'));

const ajv = addFormats(new Ajv2020({ strict: false, allErrors: true })).addSchema(contract, 'contract');

/** The faults of a value against the schema at this path of `openapi.yaml`. */
export function faultsAgainst(path, value) {
  const pointer = path.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`contract#/${pointer}/schema`);
  return validate(value) ? [] : validate.errors;
}

function describedPath(method, pathname) {
  if (contract.paths[pathname]?.[method]) return pathname;
  return Object.keys(contract.paths).find(
    (path) => contract.paths[path][method] && new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`).test(pathname),
  );
}

export function expectToFitContract(httpMethod, url, response) {
  const method = httpMethod.toLowerCase();
  const [pathname] = url.split('?');
  const path = describedPath(method, pathname);
  if (!path) {
    if (/^\/v\d/.test(pathname)) expect(response.statusCode, `${url} is not in openapi.yaml`).toBe(404);
    return;
  }
  const status = response.statusCode >= 400 ? 'default' : String(response.statusCode);
  const described = contract.paths[path][method].responses[status];
  expect(described, `${status} from ${path} is not in openapi.yaml`).toBeDefined();
  if (!described.content) return;

  const [type] = response.headers['content-type'].split(';');
  if (described.content['*/*']) return;
  expect(Object.keys(described.content)).toContain(type);
  if (!type.endsWith('json')) return;
  expect(faultsAgainst(['paths', path, method, 'responses', status, 'content', type], response.json())).toEqual([]);
}
