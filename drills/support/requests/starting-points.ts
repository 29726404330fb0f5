import { toPng } from '../../../api/src/demo/to-png.ts';
import { solvedCaptcha } from '../../../api/src/testing/captcha.ts';
import { PDF_FILE } from '../../../api/src/testing/projects.ts';
import { POSTCODES, STORE_LIST } from './outside-services.ts';
import { validValue } from './values.ts';

const RULES = Object.assign(
  {},
  ...Object.values(import.meta.glob('../../../api/src/testing/access/*.ts', { eager: true })).map((file) => file.rules),
);
const PICTURE = await toPng('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');

export const rolesOfRule = ({ operationId }) => RULES[operationId]?.may?.flat() ?? [];

/** The call with which the access tests succeed, on records that are made for it. */
export async function fromRule(turn, world) {
  const call = await RULES[turn.operation.operationId].call?.(world);
  const { params, query = {}, body } = call ?? {};
  return {
    params: { ...validValue(turn, turn.operation.schema.properties.params), ...params },
    query,
    headers: {},
    body,
  };
}

function fileFor({ dice, known, operation: { path, example } }) {
  if (path.endsWith('/files') || path.endsWith('/images')) return dice.pick([PDF_FILE, PICTURE]);
  if (path.includes('postcode')) return Buffer.from(POSTCODES);
  const files = [...known.filesFor(path), ...(example?.includes('\n') ? [example] : [])];
  return Buffer.from(dice.pick(files) ?? STORE_LIST);
}

/** The example's references name no record here, so they are replaced. */
const withKnownIds = (turn, example) =>
  JSON.parse(JSON.stringify(example), (name, value) => {
    const id = /IDs?$|^ids$|^brand$/.test(name) && turn.dice.pick(turn.known.valuesOf(name, turn.operation));
    return id ? (Array.isArray(value) ? [id] : id) : value;
  });

/** A request from the schema, or from the example, about records that the caller has seen. */
export function fromDescription(turn) {
  const { dice, known, operation } = turn;
  const request = validValue(turn, operation.schema);
  const params = { ...request.params, ...known.paramsFor(operation.path, dice) };
  if (operation.takesFile) return { ...request, params, body: fileFor(turn) };
  const fromExample = operation.example && dice.chance(0.6);
  return { ...request, params, body: fromExample ? withKnownIds(turn, operation.example) : request.body };
}

/** Fills in what a visitor knows or gets elsewhere: their password, a solved captcha, and what was mailed lately. */
export function secretsFor(installation) {
  let captcha: string | undefined;

  async function mailed(pattern) {
    const mails = await installation.db.selectFrom('mails').select('message').orderBy('id', 'desc').limit(12).execute();
    return mails.flatMap(({ message }) => pattern.exec(message.text)?.[1] ?? []);
  }

  return {
    async complete({ dice, operation }, request, { username, password }) {
      if (operation.takesFile || !request.body) return request;
      const body = { ...request.body };
      if (body.captcha) {
        captcha ??= await solvedCaptcha(installation);
        body.captcha = captcha;
      }
      if (body.username && body.password) Object.assign(body, { username, password });
      if (body.token && !operation.permission) {
        body.token = dice.pick(await mailed(/\/portal\/[\w/-]+\/([\w-]{20,})/)) ?? body.token;
      }
      return { ...request, body };
    },
    spend(request) {
      if (request.body?.captcha === captcha) captcha = undefined;
    },
  };
}
