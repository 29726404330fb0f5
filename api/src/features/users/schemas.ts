import { z } from 'zod';
import { PERMISSIONS, REACHES, ROLES } from '../../core/permissions.ts';
import {
  brandQuery,
  email,
  flag,
  id,
  ignoringReadOnly,
  instant,
  language,
  line,
  named,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { personName } from '../../http/person-fields.ts';
import { SIGN_IN_CODES } from './tables.ts';

const roleCode = z.enum([...ROLES.keys()]);

export const permission = z.enum(PERMISSIONS).meta({ id: 'Permission' });

export const role = z
  .object({
    code: z.string(),
    reach: z.enum(REACHES),
    permissions: z.array(permission),
    grantable: z.boolean().describe('Whether the caller may give it to a user'),
  })
  .meta({ id: 'Role' });

export const user = z
  .object({
    id,
    email: z.string(),
    firstname: z.string(),
    lastname: z.string(),
    phone: z.string().nullable(),
    picture: z.string().nullable(),
    preferredLanguage: z.string(),
    roles: z.array(z.string()),
    partner: named.nullable(),
    brands: z.array(z.string()).describe('The slugs of the brands that a member of staff works for'),
    status: z.enum(['INVITED', 'ACTIVE']).describe('`INVITED` until a password is set'),
    signInCode: z.enum(SIGN_IN_CODES).describe('Their own choice of a code at sign-in'),
    lastLogin: instant.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'User' });
export type UserResource = z.infer<typeof user>;

export const usersQuery = listQuery(['NAME', 'EMAIL', 'COMPANY', 'LAST_LOGIN', 'ID'], 'NAME_ASC').extend({
  brand: brandQuery.shape.brand.describe("Only this brand's staff and its partners' users"),
  partnerID: numeric(id).optional(),
  staff: flag.optional().describe('Only staff, or no staff'),
  role: roleCode.optional(),
  status: user.shape.status.optional(),
});
export type UsersQuery = z.infer<typeof usersQuery>;

const editable = {
  firstname: personName,
  lastname: personName,
  preferredLanguage: language,
  roles: z.array(roleCode).min(1).max(ROLES.size),
  brands: z.array(line(100)).max(100).describe("For staff. Default: the caller's default brand."),
};

export const newUser = z.strictObject({
  ...editable,
  email,
  preferredLanguage: language.default('en'),
  brands: editable.brands.optional(),
  partnerID: id.nullish().describe("For a partner's user. Default: the caller's company."),
});
export type Invitation = z.infer<typeof newUser>;

export const userPatch = ignoringReadOnly(z.strictObject(editable).partial(), user);
export type UserPatch = z.infer<typeof userPatch>;
