import { ROLES } from '../../core/permissions.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { findUsers, readUser } from './find-users.ts';
import { changeUser, inviteAgain, inviteUser, removeUser, resetSignInCode, signOutUser } from './manage-users.ts';
import { mayGrant } from './role-rules.ts';
import { newUser, role, type UserResource, user, userPatch, usersQuery } from './schemas.ts';

const EXAMPLE: UserResource = {
  id: 7,
  email: 'alex@example.com',
  firstname: 'Alex',
  lastname: 'Example',
  phone: null,
  picture: null,
  preferredLanguage: 'en',
  roles: ['SOLARUSER'],
  partner: { id: 41, name: 'Example Solar' },
  brands: [],
  status: 'INVITED',
  signInCode: 'OFF',
  lastLogin: null,
  createdAt: '2026-05-04T09:30:00.000Z',
};

export function userRoutes(api: Api, { config, db, clock }: Platform): void {
  api.get(
    '/v1/roles',
    {
      schema: {
        ...securedOperation('profile', 'Users', 'listRoles', 'List the roles with their permissions', {
          response: wholeList([{ code: 'CUSTOMER', reach: 'SELF', permissions: ['profile'], grantable: false }]),
        }),
        response: { 200: listOf(role) },
      },
    },
    ({ actor }) =>
      wholeList(
        [...ROLES].map(([code, { reach, permissions }]) => ({
          code,
          reach,
          permissions: [...permissions],
          grantable: mayGrant(actor, code),
        })),
      ),
  );

  api.get(
    '/v1/users',
    {
      schema: {
        ...securedOperation('users.read', 'Users', 'listUsers', 'List users', { response: wholeList([EXAMPLE]) }),
        querystring: usersQuery,
        response: listResponse(user),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'users', item: user, source: await findUsers(db, actor, query) }),
  );

  api.post(
    '/v1/users',
    {
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation('users.write', 'Users', 'inviteUser', 'Invite a user by mail', {
          request: { email: 'alex@example.com', firstname: 'Alex', lastname: 'Example', roles: ['SOLARUSER'] },
          response: EXAMPLE,
        }),
        body: newUser,
        response: { 201: user },
      },
    },
    async ({ actor, body }, reply) =>
      reply.status(201).send(await inTransaction(db, (tx) => inviteUser(tx, config, actor, body, clock()))),
  );

  api.get(
    '/v1/users/:id',
    {
      schema: {
        ...securedOperation('users.read', 'Users', 'getUser', 'Get a user', { response: EXAMPLE }),
        params: idParams,
        response: { 200: user },
      },
    },
    ({ actor, params }) => readUser(db, actor, params.id),
  );

  api.patch(
    '/v1/users/:id',
    {
      schema: {
        ...securedOperation('users.write', 'Users', 'changeUser', "Change a user's name, roles or brands", {
          request: { roles: ['SOLARUSER'] },
          response: EXAMPLE,
        }),
        params: idParams,
        body: userPatch,
        response: { 200: user },
      },
    },
    ({ actor, params, body }) => inTransaction(db, (tx) => changeUser(tx, actor, params.id, body, clock())),
  );

  api.delete(
    '/v1/users/:id',
    {
      schema: {
        ...securedOperation('users.delete', 'Users', 'removeUser', 'Remove a user, and erase their personal data'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => removeUser(tx, actor, params.id, clock()))),
  );

  api.delete(
    '/v1/users/:id/sessions',
    {
      schema: {
        ...securedOperation('users.write', 'Users', 'signOutUser', 'Sign a user out on all devices'),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => signOutUser(tx, actor, params.id, clock()))),
  );

  api.delete(
    '/v1/users/:id/sign-in-code',
    {
      schema: {
        ...securedOperation('users.write', 'Users', 'resetSignInCode', "Turn off another user's sign-in code"),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => resetSignInCode(tx, config, actor, params.id, clock()))),
  );

  api.post(
    '/v1/users/:id/invitation',
    {
      config: { rateLimit: { max: 100, timeWindow: '10 minutes' } },
      schema: {
        ...securedOperation(
          'users.write',
          'Users',
          'inviteUserAgain',
          'Mail a new invitation, which ends the last one',
        ),
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) =>
      reply.status(204).send(await inTransaction(db, (tx) => inviteAgain(tx, config, actor, params.id, clock()))),
  );
}
