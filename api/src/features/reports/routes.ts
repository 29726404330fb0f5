import { actorBrand } from '../../core/scope.ts';
import { type Api, securedOperation } from '../../http/api.ts';
import { brandQuery, wholeList } from '../../http/fields.ts';
import { listResponse, sendList } from '../../http/lists.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendMoneyList } from '../budgets/money.ts';
import type { SearchIndex } from '../search/search-index.ts';
import { answer } from './answer.ts';
import { ask } from './ask.ts';
import { choicesOf } from './choices.ts';
import { REPORTS } from './definitions/all.ts';
import { onlineReporting } from './definitions/online-reporting.ts';
import type { Report } from './report.ts';
import { exampleOf, queryOf, reportChoices, rowOf } from './schemas.ts';

const REPORT_LIMIT = { rateLimit: { max: 240, timeWindow: '1 minute' } };

export function reportRoutes(api: Api, platform: Platform, index: SearchIndex): void {
  function serve(report: Report, path: string, tag: string, operationId: string): void {
    const item = rowOf(report);
    const example = { response: wholeList([exampleOf(report)]) };
    api.get(
      path,
      {
        config: REPORT_LIMIT,
        schema: {
          ...securedOperation('reports.read', tag, operationId, report.summary, example),
          querystring: queryOf(report),
          response: listResponse(item),
        },
      },
      async ({ actor, query }, reply) => {
        const source = await answer(report, await ask(platform, index, actor, report, query), query);
        return (report.asks?.currency ? sendMoneyList : sendList)(reply, query, { name: report.slug, item, source });
      },
    );
  }

  for (const report of REPORTS) serve(report, `/v1/reports/${report.slug}`, 'Reports', report.operationId);
  serve(onlineReporting, '/v1/manu/online-reporting', 'Manufacturer', 'manuOnlineReporting');

  api.get(
    '/v1/report-choices',
    {
      schema: {
        ...securedOperation(
          'reports.read',
          'Reports',
          'getReportChoices',
          "Get what a brand's reports can be asked for",
          {
            response: { programmes: [{ id: 1, name: 'REC Select APAC' }], currencies: ['EUR'], googleAnalytics: null },
          },
        ),
        querystring: brandQuery,
        response: { 200: reportChoices },
      },
    },
    async ({ actor, query }) => choicesOf(platform.db, actor, (await actorBrand(platform.db, actor, query.brand)).id),
  );
}
