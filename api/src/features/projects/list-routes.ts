import { type Api, securedOperation } from '../../http/api.ts';
import { listOf, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { LISTED_PROJECT, STATE } from './examples.ts';
import { findProjectPins, findProjects, MOST_PINS, statesOfProjects, summarizeProjects } from './find-projects.ts';
import { projectFilter, projectPin, projectSummary, projectsQuery, statusRequest } from './list-schemas.ts';
import { listedProject, projectState } from './schemas.ts';

const TAG = 'Solar projects';

export function projectListRoutes(api: Api, { db }: Platform): void {
  api.get(
    '/v1/solar/projects',
    {
      schema: {
        ...securedOperation('projects.read', TAG, 'listProjects', 'Search projects', {
          response: wholeList([LISTED_PROJECT]),
        }),
        querystring: projectsQuery,
        response: listResponse(listedProject),
      },
    },
    async ({ actor, query }, reply) =>
      sendList(reply, query, { name: 'projects', item: listedProject, source: await findProjects(db, actor, query) }),
  );

  api.get(
    '/v1/solar/project-pins',
    {
      schema: {
        ...securedOperation(
          'projects.read',
          TAG,
          'listProjectPins',
          `Where the latest ${MOST_PINS.toLocaleString('en')} matching projects are`,
          {
            response: wholeList([
              { id: STATE.id, name: LISTED_PROJECT.name, status: STATE.status, ...LISTED_PROJECT.location },
            ]),
          },
        ),
        querystring: projectFilter,
        response: { 200: listOf(projectPin) },
      },
    },
    ({ actor, query }) => findProjectPins(db, actor, query),
  );

  api.get(
    '/v1/solar/project-summary',
    {
      schema: {
        ...securedOperation(
          'projects.read',
          TAG,
          'summarizeProjects',
          'Count matching projects and add up their sizes',
          {
            response: {
              statuses: [{ status: 'REGISTERED', projects: 12, kwp: 97.2 }],
              years: [{ year: 2026, projects: 12, kwp: 97.2 }],
            },
          },
        ),
        querystring: projectFilter,
        response: { 200: projectSummary },
      },
    },
    ({ actor, query }) => summarizeProjects(db, actor, query),
  );

  api.post(
    '/v1/solar/projects/sync-status',
    {
      schema: {
        ...securedOperation(
          'projects.read',
          TAG,
          'syncProjectStatus',
          'Get the status of many projects; unknown ones are left out',
          {
            request: { ids: [STATE.id], externalIDs: ['crm-4712'] },
            response: wholeList([STATE]),
          },
        ),
        body: statusRequest,
        response: { 200: listOf(projectState) },
      },
    },
    async ({ actor, body }) => wholeList(await statesOfProjects(db, actor, body)),
  );
}
