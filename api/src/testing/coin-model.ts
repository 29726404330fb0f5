import { DateTime } from 'luxon';

export interface ModelProject {
  id: number;
  owner: CoinModel;
  registeredAt: Date;
  watts: number;
  status: 'REGISTERED' | 'INVALID' | 'REVERSED';
}

/**
 * A purse with a pocket for each year, which shares no code with the ledger. It lives its whole history again for
 * each question, as it stands today: without what was reversed or cancelled, and with every project at its last size.
 */
export class CoinModel {
  spends: { at: Date; coins: number; voucherId?: number; cancelled?: boolean }[] = [];

  constructor(
    readonly coinsPerKw: number,
    readonly zone: string,
  ) {}

  balance(projects: ModelProject[], now: Date): number {
    const history = [
      ...projects
        .filter(({ owner, status }) => owner === this && status === 'REGISTERED')
        .map(({ registeredAt, watts }) => ({ at: registeredAt, amount: watts * this.coinsPerKw })),
      ...this.spends.filter(({ cancelled }) => !cancelled).map(({ at, coins }) => ({ at, amount: -coins * 1000 })),
      { at: now, amount: 0 },
    ].sort((a, b) => +a.at - +b.at);

    const pockets = new Map<number, number>();
    let debt = 0;
    for (const { at, amount } of history) {
      const { year, month } = DateTime.fromJSDate(at, { zone: this.zone });
      for (const earnedIn of pockets.keys()) if (earnedIn < (month >= 4 ? year : year - 1)) pockets.delete(earnedIn);
      if (amount > 0) pockets.set(year, (pockets.get(year) ?? 0) + amount);
      else debt -= amount;
      for (const [earnedIn, content] of pockets) {
        const paid = Math.min(debt, content);
        pockets.set(earnedIn, content - paid);
        debt -= paid;
      }
    }
    return [...pockets.values()].reduce((sum, content) => sum + content, 0 - debt) / 1000;
  }
}
