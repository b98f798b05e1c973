/** A ring-and-money game for boardgame.io, with the moves and state of a plain game of Charity Wars. */
export const ring = {
  name: 'ring',
  setup: () => ({ cash: [5, 5], bank: [0, 0], square: [0, 6], owners: Array(24).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll({ G, playerID }, value) {
      const me = Number(playerID);
      const toStart = (me * 6 - G.square[me] + 24) % 24 || 24;
      const to = (G.square[me] + Math.min(value, toStart)) % 24;
      const owner = G.owners[to];
      G.square[me] = to;
      if (to === me * 6) {
        G.bank[me] += 1;
        G.cash[me] += 1;
      } else if (owner === null && to % 3 !== 0 && G.cash[me] >= 2) {
        G.cash[me] -= 2;
        G.owners[to] = me;
      } else if (owner !== null && G.cash[me] > 0) {
        G.cash[me] -= 1;
        G.cash[owner] += 1;
      }
    },
  },
};
