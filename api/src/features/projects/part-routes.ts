import { z } from 'zod';
import { type Api, securedOperation } from '../../http/api.ts';
import { idParams, listOf, wholeList } from '../../http/fields.ts';
import { checkIfMatch, ifMatchHeaders } from '../../http/if-match.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { attachmentRoutes } from '../attachments/routes.ts';
import { changePanels } from './change-panels.ts';
import { aboutProject, finishChange } from './change-project.ts';
import { readProject } from './describe-projects.ts';
import { PANEL, PROJECT } from './examples.ts';
import { findPanels } from './find-panels.ts';
import { historyOfProject } from './find-projects.ts';
import { historyEntry } from './list-schemas.ts';
import { panelChange, panelResult, panelsQuery, projectPanel } from './panel-schemas.ts';
import { checkMayRework, checkProjectInReach, checkProjectOpen, lockProject } from './reach.ts';
import { project } from './schemas.ts';

const TAG = 'Solar projects';

/** A project's panels, files and history. */
export function projectPartRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.get(
    '/v1/solar/projects/:id/panels',
    {
      schema: {
        ...securedOperation(
          'projects.read',
          TAG,
          'listProjectPanels',
          "List a project's panels with their flash data",
          {
            response: wholeList([PANEL]),
          },
        ),
        params: idParams,
        querystring: panelsQuery,
        response: listResponse(projectPanel),
      },
    },
    async ({ actor, params, query }, reply) => {
      const source = await findPanels(db, await checkProjectInReach(db, actor, params.id), query);
      return sendList(reply, query, { name: `panels-${params.id}`, item: projectPanel, source });
    },
  );

  const { serialnumber, model } = PANEL;
  api.patch(
    '/v1/solar/projects/:id/panels',
    {
      bodyLimit: 8 * MEGABYTE,
      schema: {
        ...securedOperation(
          'projects.write',
          TAG,
          'changeProjectPanels',
          'Remove and add panels, with a result for each request',
          {
            request: { add: [{ serialnumber }] },
            response: {
              removed: 0,
              results: [
                {
                  rowNr: 1,
                  outcome: 'ADDED',
                  serialnumber,
                  model,
                  added: 1,
                  unverified: 0,
                  taken: 0,
                  removedPrefix: null,
                },
              ],
              project: PROJECT,
            },
          },
        ),
        headers: ifMatchHeaders,
        params: idParams,
        body: panelChange,
        response: {
          200: z.object({
            removed: z.int().describe('Lines of the panel list'),
            results: z.array(panelResult),
            project,
          }),
        },
      },
    },
    ({ actor, headers, params, body }) =>
      inTransaction(db, async (tx) => {
        await checkIfMatch(headers, () => lockProject(tx, actor, params.id));
        return {
          ...(await changePanels(tx, actor, params.id, body, clock())),
          project: await readProject(tx, actor, params.id),
        };
      }),
  );

  attachmentRoutes(api, platform, {
    name: 'Project',
    tag: TAG,
    path: '/v1/solar/projects/:id',
    permissions: { read: 'projects.read', write: 'projects.write' },
    about: aboutProject,
    checkReading: checkProjectOpen,
    async beforeChange(tx, actor, id, change, now) {
      const locked = await lockProject(tx, actor, id);
      if (change === 'DELETE') checkMayRework(actor, locked);
      await finishChange(tx, actor, id, { fields: ['files'] }, now);
    },
  });

  api.get(
    '/v1/solar/projects/:id/history',
    {
      schema: {
        ...securedOperation('projects.read', TAG, 'getProjectHistory', 'Who did what to a project, latest first', {
          response: wholeList([
            { action: 'REGISTERED', fields: [], author: 'Sam Example', createdAt: PROJECT.createdAt },
          ]),
        }),
        params: idParams,
        response: { 200: listOf(historyEntry) },
      },
    },
    async ({ actor, params }) => wholeList(await historyOfProject(db, actor, params.id)),
  );
}
