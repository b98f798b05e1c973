import { type Ask, withAmount } from '../ask.ts';
import type { CharityWars } from './parts.ts';
import type { Action } from './record.ts';
import type { View } from './view.ts';

/** Buys what it can, banks all but a reserve, and never resigns while there is another way. */
export function bot(view: View, { player, offers }: Ask<CharityWars>): Action | null {
  const me = view.players.find(({ id }) => id === player);
  const [first] = offers;
  if (!me || !first) return null;
  if (first.amount) {
    const amount = me.bank + me.cash >= view.options.goal ? me.cash : Math.max(0, me.cash - 4);
    return amount < first.amount.min ? null : withAmount(first.action, amount);
  }
  return (offers.find(({ action }) => action.type !== 'resign') ?? first).action;
}
